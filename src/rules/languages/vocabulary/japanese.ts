import type { UnspacedLanguage } from "../language.js";

/** What the last kana of a verb turns into before its endings. */
const ROWS: Record<string, string> = {
  う: "わいうえっ",
  く: "かきくけい",
  ぐ: "がぎぐげい",
  す: "さしすせ",
  つ: "たちつてっ",
  ぶ: "ばびぶべん",
  む: "まみむめん",
  る: "らりるれっ",
};

export const JAPANESE: UnspacedLanguage = {
  fold: (text) => text,
  stems(verb) {
    if (verb.endsWith("する")) return ["する", "し", "さ", "せ", "すれ", "す"].map((form) => verb.slice(0, -2) + form);
    const root = verb.slice(0, -1);
    const forms = [...(ROWS[verb.slice(-1)] ?? "")].map((kana) => root + kana);
    return /[えけげせてでねべめれきじびみり見]る$/.test(verb) ? [root, ...forms] : forms;
  },
  words: {
    particle: `topic: は, も, については, に関しては; subject: が; object: を; of: の, な, 用, 用の, に関する, に対する,
      での, 内の, 配下の, 以下の, 上の, 中の, 的な, 済みの, からの, としての, 向けの, による;
      place: に, には, にも, へ, へは; in: では, 内で, 内では, 内に, の中で, の中に, 配下に, 上で, において, においては;
      means: で, にて; via: 経由で, を通じて, を通して, を介して;
      with: を使って, を使用して, を用いて, を利用して, と一緒に, とともに; only: だけ, のみ; only not: しか; to: への;
      and: と; or: や, か; from: から, からは; for each: ごとに, 毎に, につき, あたり, 単位で;
      for: について, に対して, に対しては, 用に, 向けに; as: として, としては; rather than: より, よりも;
      instead of: ではなく, でなく, の代わりに, のかわりに, じゃなく; like: のように, と同様に;
      except: 以外, 以外は, 以外の, 以外では, 以外に, を除き, を除いて; except with: 以外で;
      without: なしで, なしに, 無しで, なく, 抜きで; per: に従って, に沿って, に応じて; next to: の隣に, の横に;
      even for: でも, であっても, を含め, を含めて, も含め, も含めて; : です, だ, である, など, 等, ね, よ`,
    ending: `: ます, ましょう, ください, 下さい, なさい, ようにする, ようにして, ようにし, ものとする, せ, せる, ておく,
      ておき, ておいて, てしまう, てもらう, よう, ろ, です, 方針です, 方針, 方針とする, 決まりです, ことにする,
      こととする, てある; not: ない, ません, ないで, てはいけない, てはいけません, てはならない, てはなりません,
      ではいけない, ではいけません, ではならない, ちゃだめ, てはだめ, てはダメ, べきではない, べからず; not and: ず;
      must: なければならない, なければなりません, なければいけない, なくてはならない, 必要がある, 必要があります, べき,
      べきです, べし; may: てもよい, ても良い, てもいい, てよい, て良い, ていい, て構わない, て構いません, ても構わない,
      ても構いません, てかまわない, でもよい, でよい, て問題ない, てOK;
      can: ことができる, ことができます, ことがある, ことがあります; needless: なくてよい, なくてもよい, なくて良い,
      なくても良い, なくていい, なくてもいい, なくて構わない, 必要はない, 必要はありません, 必要ない;
      prefer: ほうがよい, 方がよい, 方が良い, たほうがよい, た方が良い, のが望ましい, ことが望ましい;
      past: た, だ, ました, ていた, ていました, でいた; not past: なかった, ませんでした;
      habit: ている, ています, でいる, でいます, ており; not habit: ていない, ていません;
      passive: れ, れる, られ, られる; and: つつ; then: て, で; or: たり, だり; nominal: こと, の, 事, か, かどうか`,
    closer: `if: ば, たら, だら, なら, ならば, 場合, 場合は, 場合に, 場合には, の場合, の場合は, であれば;
      only if: 場合のみ, 場合に限り, 場合だけ, 場合にのみ; unless: ない限り, なければ;
      when: とき, ときは, ときに, ときには, 時, 時は, 時に, 時には, 際, 際は, 際に, 際には, の際は, たびに, 度に;
      only when: ときだけ, ときのみ, 時のみ; before: 前, 前に, 前には, 前は, の前に, の前には;
      after: 後, 後に, 後は, 後で, の後に, の後は, あと, あとに, あとは, てから, でから, た上で, たうえで;
      until: まで, までは; while: 間は, 中は; even if: ても, 場合でも, 場合も;
      to: ために, ための, ためには, のために, のための, ように; because: ので, ため, のため, なので, からです, ためです;
      but: けど, けれど, ですが; without: ずに, ことなく; instead of: のではなく, 代わりに`,
    mood: `not must: 禁止, 厳禁, 不可, 禁ずる, 禁じる;
      not: ない, ありません, ではない, ではありません, 非推奨, ダメ, だめ; must: 必須, 必要, 徹底, 義務;
      may: 許可, 可, 可能, 許容; prefer: 推奨, 優先, 望ましい; needless: 不要, 任意`,
    adverb: `always: 必ず, かならず, 常に, つねに, いつも, 絶対, 絶対に, 決して, 一切, 毎回, 例外なく, いかなる場合も,
      すべて, 全て, 一律; usually: 通常, 普段, 主に; by default: 基本的に, 原則, 原則として, デフォルトで;
      where possible: なるべく, できるだけ, 可能な限り, 極力, できれば;
      if needed: 必要に応じて, 必要なら, 必要であれば, 適宜; directly: 直接, そのまま, 直に;
      immediately: すぐ, すぐに, 即座に, 直ちに; automatically: 自動で, 自動的に; manually: 手動で, 手で, 手作業で;
      first: まず, 先に, 最初に, 事前に, あらかじめ; freely: 自由に;
      on your own: 自分で, 自律的に, 自己判断で, 自分の判断で; explicitly: 明示的に; separately: 別々に, 個別に;
      afterwards: あとで, 後から; without asking: 確認せずに, 確認なしで, 確認なしに, 確認せず, 聞かずに, 勝手に,
      無断で, 確認を取らずに, 確認を求めずに, 確認不要で;
      without approval: 許可なく, 承認なしで, 承認なしに, 許可なしに, 承認なく; briefly: 簡潔に, 短く;
      in detail: 詳しく, 詳細に; previously: 以前は, かつて, かつては, 昔は, 昨年, 去年, 以前, 過去に, 従来は;
      in the future: 将来, 将来的に; as an exception: ただし, 但し, 例外として, 例外的に; temporarily: 一時的に;
      for example: 例えば, たとえば; otherwise: それ以外は; locally: ローカルで, ローカルでは; instead: 代わりに;
      one at a time: 一つずつ, 1つずつ, ひとつずつ; all at once: 一度に, 一括で`,
    conjunction: "and: および, 及び, かつ, そして; or: または, 又は, もしくは, あるいは",
    bound: "at most: 以下, 以内, まで; at least: 以上, 以降; under: 未満; over: 超",
    counter: `characters: 文字, 字, 桁; lines: 行; seconds: 秒; minutes: 分, 分間; hours: 時間; days: 日, 日間;
      weeks: 週間; months: か月, ヶ月; years: 年; times: 回; levels: 階層, 段; : つ, 個, 件, 人, 名, 番, 本, 系`,
    verb: `do: する, 行う, 行なう, おこなう, 実施する, お願いする; become: なる; can: できる, 出来る;
      use: 使う, 用いる, つかう, 揃える, そろえる, 頼る; write: 書く, 書き込む, 記す; make: 作る;
      put: 置く, 入れる, おく, 載せる, 貼る; add: 付ける, つける, 加える, 足す, 添える; leave: 残す;
      delete: 消す, 取り除く; edit: 直す, 触る, 書き換える, いじる, 触れる; change: 変える, 変わる;
      follow: 従う, 守る, 合わせる, 沿う; get: 得る, 取る, もらう, 受ける, 受け取る; ask: 聞く, 尋ねる, 求める;
      send: 送る; throw: 投げる; wrap: 包む, 囲む; split: 分ける; run: 走らせる, 動かす, 流す, 回す, かける, 立ち上げる;
      exceed: 超える, 越える; exist: ある; avoid: 避ける, 控える; read: 読む; load: 読み込む; open: 開く, 出す;
      close: 閉じる; skip: 飛ばす, 省く; wait: 待つ; stop: 止める, やめる; move: 移す; return: 返す;
      pass: 渡す, 通る, 通す; see: 見る; report: 伝える; finish: 終わる, 終える; have: 持つ, 持たせる;
      include: 含める, 含む; hide: 隠す; find: 探す, 見つける; group: まとめる; mix: 混ぜる;
      swallow: 握りつぶす, 握り潰す; revert: 戻す; handle: 扱う; call: 呼ぶ, 呼び出す;
      keep: 保つ, 収める, 抑える, 留める; create: 切る, 立てる; delegate: 任せる; reply: 答える; speak: 話す;
      show: 示す; start: 始める; proceed: 進める; merge: 取り込む; embed: 埋め込む; replace: 置き換える; work: 動く;
      name: 名付ける; fall below: 下回る;
      ask for confirmation: 確認を取る, 確認をとる, 確認を求める, ユーザーに確認する;
      ask for approval: 許可を得る, 許可を取る, 許可を求める, 承認を求める, 許可をもらう, 了承を得る;
      log: ログに出す, ログに出力する, ログに残す, ログに記録する; enable: 有効にする; disable: 無効にする;
      know: 知る, 分かる, わかる; choose: 選ぶ; decide: 決める; draw: 描く; extract: 切り出す, 取り出す;
      increase: 増やす, 上げる; reduce: 減らす, 下げる; discard: 捨てる; investigate: 調べる; check: 確かめる;
      try: 試す; forget: 忘れる; continue: 続ける; repeat: 繰り返す; sort: 並べる; break: 壊す; fail: 落ちる;
      exclude: 外す, 除く; rewrite: 書き直す; build: 組み立てる; reuse: 使い回す; be unsure: 迷う; accept: 受け付ける;
      allow: 認める, 許す; prevent: 防ぐ; round: 丸める; reach: 満たす; give: 与える; remain: 残る; enter: 入る;
      hit: 叩く; expire: 切れる`,
    action: `use: 使用, 利用, 活用, 採用, 統一, 導入; write: 記述, 記載, 記入, 表記, 書き込み; implement: 実装;
      add: 追加, 付与, 追記; create: 作成; generate: 生成; delete: 削除, 除去; edit: 修正, 編集; change: 変更, 切り替え;
      update: 更新; run: 実行, 起動; commit: コミット; push: プッシュ; force-push: 強制プッシュ, フォースプッシュ;
      merge: マージ; rebase: リベース; squash: スカッシュ; deploy: デプロイ; release: リリース; build: ビルド, 構築;
      compile: コンパイル; test: テスト; install: インストール; review: レビュー; check: 確認, チェック, 検査;
      validate: 検証, バリデーション; format: フォーマット, 整形; lint: リント; manage: 管理;
      handle: 処理, ハンドリング, 対応; store: 保存, 格納, 保管; return: 返却; define: 定義; declare: 宣言;
      set: 指定, 設定; apply: 適用, 反映; exclude: 除外; keep: 維持, 保持; limit: 制限, 限定; follow: 準拠, 遵守;
      specify: 明記, 明示; omit: 省略; skip: スキップ; ignore: 無視; reply: 回答, 返答, 応答, 返信; explain: 説明;
      ask: 質問, 相談; approve: 承認; request: 依頼, 指示; report: 報告; summarize: 要約; translate: 翻訳;
      log: 記録, ログ出力, ロギング; print: 出力; import: インポート; export: エクスポート; mock: モック, モック化;
      inject: 注入; extend: 継承; convert: 変換; serialize: シリアライズ; parse: パース; cache: キャッシュ;
      retry: リトライ, 再試行; access: アクセス; expose: 公開; hardcode: ハードコード, ハードコーディング, 直書き;
      refactor: リファクタリング, リファクタ; split: 分割, 分離; sort: ソート; place: 配置; move: 移動; copy: コピー;
      share: 共有; reuse: 再利用; send: 送信; pass: 通過, パス; fail: 失敗; succeed: 成功; start: 開始;
      finish: 完了, 終了; stop: 停止, 中断; encrypt: 暗号化; hash: ハッシュ化; mask: マスク; pin: 固定;
      upgrade: アップグレード; migrate: 移行; rollback: ロールバック; reset: リセット, 初期化; enable: 有効化;
      disable: 無効化; fetch: 取得, フェッチ; search: 検索; connect: 接続; communicate: 通信, 会話, やり取り;
      render: レンダリング, 描画; name: 命名; develop: 開発; work: 作業; branch: 分岐; assume: 推測; propose: 提案;
      expire: 失効; occur: 発生; provide: 提供; support: サポート; register: 登録; reference: 参照; depend: 依存;
      compare: 比較; calculate: 計算; show: 表示; replace: 置換; wrap: ラップ; sign: 署名; restart: 再起動;
      regenerate: 再生成; debug: デバッグ; analyze: 分析, 解析; optimize: 最適化; upload: アップロード;
      throw: スロー, 送出; catch: キャッチ, 捕捉; represent: 表現; nest: ネスト; style: スタイリング, 装飾;
      overwrite: 上書き; call: 呼び出し; remove: 廃止; select: 選択; decide: 決定, 判断; fix: 解決; prepare: 準備;
      continue: 続行; prevent: 防止; rename: リネーム; assign: 代入; mix: 混在; consider: 検討; exist: 存在;
      duplicate: 重複; set up: セットアップ; back up: バックアップ; attach: 添付; publish: 発行; map: マッピング;
      train: 学習, 訓練; predict: 予測; infer: 推論; evaluate: 評価; normalize: 正規化; preprocess: 前処理;
      visualize: 可視化; aggregate: 集計; filter: フィルタ; compress: 圧縮; encode: エンコード; monitor: 監視;
      notify: 通知; bundle: バンドル; authorize: 認可; cast: キャスト; stub: スタブ; insert: 挿入; abbreviate: 短縮;
      delegate: 委譲; automate: 自動化; reproduce: 再現; restore: 復元; cancel: キャンセル; reject: 拒否;
      escape: エスケープ; lock: ロック; memoize: メモ化; submit: 提出; download: ダウンロード; load: ロード, 読み込み;
      comment out: コメントアウト; measure: 計測, 測定; extract: 抽出; collect: 収集; protect: 保護; bypass: 回避;
      operate: 運用; post: 投稿`,
    noun: `all: すべての, 全ての, 全, あらゆる, 全体; each: 各; new: 新しい, 新規, 新たな; existing: 既存;
      other: 他の, ほかの, その他; this: この, 本, 当; same: 同じ, 同一; single: 単一; 1: 一つ, ひとつ; 2: 二つ;
      multiple: 複数; at most: 最大, 上限; at least: 最低, 最小, 少なくとも; default: デフォルト, 既定;
      legacy: レガシー; old: 古い, 旧; unused: 未使用, 使われていない, 不要な;
      generated: 自動生成, 自動生成された, 生成された; public: パブリック; private: 非公開, プライベート;
      internal: 内部, 社内; external: 外部, サードパーティ; global: グローバル; local: ローカル; shared: 共通;
      real: 実際の, 本物の, 実; small: 小さな, 小さい, 軽微な; large: 大きな, 大きい, 大規模; complex: 複雑;
      simple: シンプル, 単純; long: 長い; short: 短い; related: 関連, 関連する; unrelated: 無関係, 関係ない;
      sensitive: 機密; temporary: 一時; static: 静的; dynamic: 動的; async: 非同期; synchronous: 同期;
      absolute path: 絶対パス; absolute import: 絶対インポート; relative: 相対; relative path: 相対パス; manual: 手動;
      automatic: 自動; standard: 標準; custom: カスタム, 独自; empty: 空; latest: 最新; current: 現在;
      separate: 別, 別の; last: 最後; immutable: 不変, イミュータブル; unclear: 不明, 曖昧, 不明点;
      end: 末尾, 文末, 行末; raw: 生; English: 英語; Korean: 韓国語; Japanese: 日本語; Chinese: 中国語;
      Spanish: スペイン語; language: 言語; code: コード; source: ソース; file: ファイル;
      folder: フォルダ, フォルダー, ディレクトリ; project: プロジェクト; repository: リポジトリ; package: パッケージ;
      manager: マネージャー, マネージャ; module: モジュール; library: ライブラリ; framework: フレームワーク;
      dependency: 依存関係, 依存パッケージ, 依存ライブラリ; tool: ツール; version: バージョン; command: コマンド;
      script: スクリプト; configuration: 構成; environment: 環境; environment variable: 環境変数;
      production: 本番, プロダクション; staging: ステージング; server: サーバー, サーバ; dev server: 開発サーバー;
      client: クライアント; frontend: フロントエンド, フロント; backend: バックエンド; side: 側, サイド;
      app: アプリ, アプリケーション; mobile: モバイル; service: サービス; controller: コントローラー, コントローラ;
      handler: ハンドラー, ハンドラ; layer: 層, レイヤー; domain: ドメイン; entity: エンティティ; model: モデル;
      view: ビュー; screen: 画面; page: ページ; component: コンポーネント; function: 関数; arrow function: アロー関数;
      method: メソッド, 方法; class: クラス; interface: インターフェース, インターフェイス; type: 型, タイプ;
      type hint: 型ヒント, 型注釈, 型アノテーション; type assertion: 型アサーション; return type: 戻り値の型;
      return value: 戻り値, 返り値; variable: 変数; constant: 定数; field: フィールド; property: プロパティ, 属性;
      parameter: 引数, パラメータ, パラメーター; constructor: コンストラクタ; injection: インジェクション;
      object: オブジェクト; array: 配列; list: 一覧, リスト; string: 文字列; number: 数値; integer: 整数; value: 値;
      key: キー; enum: 列挙型; hook: フック; state: 状態, ステート; state management: 状態管理; event: イベント;
      logic: ロジック; business: ビジネス; name: 名, 名前, 名称; named: 名前付き; naming: 命名規則; identifier: 識別子;
      prefix: 接頭辞, プレフィックス; suffix: 接尾辞, サフィックス; abbreviation: 略語, 省略形;
      camelCase: キャメルケース; snake_case: スネークケース; PascalCase: パスカルケース; kebab-case: ケバブケース;
      uppercase: 大文字; lowercase: 小文字; plural: 複数形; singular: 単数形; underscore: アンダースコア;
      hyphen: ハイフン; indentation: インデント, 字下げ; spaces: スペース, 空白, 半角スペース; tabs: タブ;
      semicolon: セミコロン; single quotes: シングルクォート, シングルクオート, シングルクォーテーション;
      double quotes: ダブルクォート, ダブルクオート, ダブルクォーテーション; brace: 波括弧, 中括弧; comma: カンマ;
      trailing comma: 末尾カンマ, 末尾のカンマ; trailing period: 句点, ピリオド; line: 行, 1行;
      length: 長さ, 文字数, 行数; size: 容量, サイズ; depth: 深さ; width: 幅; character: 文字; newline: 改行;
      line ending: 改行コード; emoji: 絵文字; comment: コメント; documentation: ドキュメント, 文書; changelog: 変更履歴;
      message: メッセージ; subject: 件名, タイトル; body: 本文, ボディ; text: テキスト, 文言; sentence: 文, 文章;
      formal tone: 敬語, 敬体, ですます調; informal tone: 常体, である調, タメ口; imperative: 命令形;
      past tense: 過去形; format: 形式, 書式; style: スタイル, 方式; inline: インライン; heading: 見出し;
      branch: ブランチ; main: メイン; feature: 機能, フィーチャー; pull request: プルリクエスト, プルリク;
      issue: イシュー, 課題; ticket: チケット; tag: タグ; history: 履歴; draft: ドラフト, 下書き;
      reviewer: レビュアー, レビュワー; remote: リモート; conflict: コンフリクト, 競合; lockfile: ロックファイル;
      bug: バグ, 不具合; plan: 計画; task: タスク; diff: 差分; unit: 単体, ユニット;
      integration: 結合, 統合, インテグレーション; snapshot: スナップショット; coverage: カバレッジ;
      fixture: フィクスチャ; case: ケース; suite: スイート; assertion: アサーション; runner: ランナー;
      formatter: フォーマッター, フォーマッタ; linter: リンター; logger: ロガー; log: ログ; level: レベル;
      error: エラー; exception: 例外; warning: 警告; stack trace: スタックトレース; result: 結果; tdd: テスト駆動開発;
      database: データベース; data: データ; table: テーブル; column: カラム, 列; index: インデックス; query: クエリ;
      schema: スキーマ; migration: マイグレーション; transaction: トランザクション; primary key: 主キー;
      foreign key: 外部キー; constraint: 制約; stored procedure: ストアドプロシージャ; soft delete: 論理削除;
      hard delete: 物理削除; record: レコード; endpoint: エンドポイント; request: リクエスト; response: レスポンス;
      header: ヘッダー, ヘッダ; status: ステータス; port: ポート; timeout: タイムアウト; network: ネットワーク;
      token: トークン; session: セッション; cookie: クッキー; password: パスワード;
      secret: シークレット, 秘密情報, 認証情報, 機密情報; personal data: 個人情報; authentication: 認証;
      permission: 権限; security: セキュリティ; input: 入力; date: 日付; time: 時間;
      timestamp: 日時, 時刻, タイムスタンプ; timezone: タイムゾーン; lifetime: 有効期限, 有効期間; money: 金額;
      count: 回数, 数; pagination: ページネーション, ページング; cursor: カーソル; offset: オフセット;
      image: 画像, イメージ; icon: アイコン; color: 色, カラー; form: フォーム; button: ボタン; container: コンテナ;
      host: ホスト; queue: キュー; job: ジョブ; thread: スレッド; callback: コールバック; routing: ルーティング;
      loop: ループ; ternary: 三項演算子; magic number: マジックナンバー; wildcard: ワイルドカード;
      singleton: シングルトン; recursion: 再帰; early return: 早期リターン; barrel: バレル;
      backward compatibility: 後方互換性, 後方互換; license: ライセンス; flag: フラグ; alias: エイリアス;
      extension: 拡張子; root: ルート; structure: 構造; architecture: アーキテクチャ; pattern: パターン;
      performance: パフォーマンス, 性能; template: テンプレート; literal: リテラル; design: 設計, デザイン;
      user: ユーザー, ユーザ, 利用者; human: 人間, 人; agent: エージェント; subagent: サブエージェント; bot: ボット;
      maintainer: メンテナー, メンテナ, 担当者; admin: 管理者; team: チーム; developer: 開発者; customer: 顧客;
      payment: 決済; order: 注文, 順序, 順番; email: メール; requirement: 要件; specification: 仕様; information: 情報;
      content: 内容; problem: 問題; reason: 理由; mode: モード; link: リンク; system: システム; browser: ブラウザ;
      skill: スキル; option: オプション; selector: セレクタ; scope: スコープ; section: セクション; process: プロセス;
      helper: ヘルパー; middleware: ミドルウェア; router: ルーター; plugin: プラグイン; resource: リソース;
      instance: インスタンス; memory: メモリ; store: ストア; operation: 操作; target: 対象; element: 要素;
      side effect: 副作用; breaking: 破壊的; parent: 親; child: 子; detail: 詳細; virtual environment: 仮想環境;
      operator: 演算子; keyword: キーワード; block: ブロック; decorator: デコレータ, デコレーター;
      annotation: アノテーション; union: ユニオン; generic: ジェネリクス; driven: 駆動; copyright: 著作権; you: あなた;
      here: ここ; possibility: 可能性; rule: ルール, 規則, 方針; convention: 規約; guideline: ガイド, ガイドライン;
      overview: 概要; coding: コーディング; workflow: ワークフロー, 手順; tech stack: 技術スタック; basic: 基本;
      important: 重要; note: 注意, 注意事項, 注意点, 備考; example: 例, サンプル; bad: 悪い, 誤った;
      good: 良い, よい, 正しい; anti-pattern: アンチパターン;
      forbidden: 禁止事項, やってはいけないこと, してはいけないこと, やらないこと;
      troubleshooting: トラブルシューティング; background: 背景, 経緯; : 事項, もの, その, これ, それ, また, なお, もし,
      程度, 番号, ベース, 化, 付き, まま, お, ご, きちんと, しっかり, 適切に, 適切な; web: ウェブ;
      real-time: リアルタイム; mutable: 可変, ミュータブル; dataset: データセット; notebook: ノートブック; seed: シード;
      experiment: 実験; pipeline: パイプライン; batch: バッチ; metric: メトリクス, 指標; chart: グラフ, チャート;
      report: レポート; dashboard: ダッシュボード; cluster: クラスタ, クラスター; infrastructure: インフラ;
      region: リージョン; bucket: バケット; worker: ワーカー; storage: ストレージ; artifact: 成果物; binary: バイナリ;
      asset: アセット; font: フォント; theme: テーマ; layout: レイアウト; animation: アニメーション;
      accessibility: アクセシビリティ; navigation: ナビゲーション, 画面遷移; modal: モーダル; context: コンテキスト;
      utility: ユーティリティ; wrapper: ラッパー; factory: ファクトリ; pointer: ポインタ; macro: マクロ; struct: 構造体;
      boolean: 真偽値; float: 浮動小数点; decimals: 小数; price: 価格; currency: 通貨; member: メンバー, 会員;
      product: 商品, プロダクト; login: ログイン; phone number: 電話番号; address: アドレス, 住所; console: コンソール;
      terminal: ターミナル; shell: シェル; label: ラベル; diagram: 図; screenshot: スクリーンショット;
      release notes: リリースノート; monorepo: モノレポ; workspace: ワークスペース; runtime: ランタイム;
      strict: 厳格, 厳密; pool: プール; retention: 保持期間, 保存期間; interval: 間隔; period: 期間; complexity: 複雑度;
      alphabetical: アルファベット順; top: 先頭, 冒頭; sub: サブ; duplicate: 二重; optional: オプショナル;
      milliseconds: ミリ秒; full-width: 全角; half-width: 半角; local time: 日本時間;
      auto-increment: 連番, オートインクリメント; plain text: 平文, プレーンテキスト; structured: 構造化; path: パス名;
      version control: バージョン管理; type check: 型チェック; static analysis: 静的解析;
      dependency injection: 依存性注入; account: アカウント; native: ネイティブ; parallel: 並列; certificate: 証明書;
      inter: 間; heap: ヒープ; lazy loading: 遅延読み込み, 遅延ロード; replica: レプリカ; namespace: 名前空間;
      health check: ヘルスチェック; channel: チャネル, チャンネル; buffer: バッファ; protocol: プロトコル;
      registry: レジストリ; manifest: マニフェスト; provider: プロバイダー; game: ゲーム; engine: エンジン;
      texture: テクスチャ; scene: シーン; physics: 物理; frame: フレーム; audio: オーディオ; shader: シェーダー;
      hardware: ハードウェア; firmware: ファームウェア; interrupt: 割り込み; sensor: センサー; driver: ドライバ;
      desktop: デスクトップ; platform: プラットフォーム; cause: 原因;
      local time: 日本時間, 現地時間, ローカル時刻; exact: 厳密な, 正確な; caret: キャレット; range: 範囲;
      sequential: 連番; bullet points: 箇条書き; monolith: モノリス; microservice: マイクロサービス;
      optimistic locking: 楽観ロック, 楽観的ロック; pessimistic locking: 悲観ロック, 悲観的ロック;
      exponential backoff: 指数バックオフ; polling: ポーリング; subquery: サブクエリ;
      design token: デザイントークン; table-driven: テーブル駆動; cart: カート; inventory: 在庫; invoice: 請求書`,
  },
};
