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
    particle: `topic: は, も, については, に関しては, って, に関して, といえば; subject: が; object: を; of: の, な, 用,
      用の, に関する, に対する, での, 内の, 配下の, 以下の, 上の, 中の, 的な, からの, としての, 向けの, による,
      における, 向け, 系の, 側の, のある, 的, 同士の, に関わる, にかかわる, に伴う, 配下;
      place: に, には, にも, へ, へは, に向けて, 宛てに, 宛に, あてに; in: では, 内で, 内では, 内に, の中で, の中に,
      配下に, 上で, において, においては, 配下で, 配下では, 配下には, 内には, の中では, 上では, 上に, 以下に, 直下に,
      の下に, 下に, 側で, 側では, 中で; means: で, にて;
      via: 経由で, を通じて, を通して, を介して, 経由の, を経由して, 越しに; with: を使って, を使用して, を用いて,
      を利用して, と一緒に, とともに, に伴い, に伴って; only: だけ, のみ; only not: しか; to: への; and: と; or: や, か;
      from: から, からは; for each: ごとに, 毎に, につき, あたり, 単位で, ごと, ごとの, 毎, あたりの, 当たり;
      for: について, に対して, に対しては, 用に, 向けに; as: として, としては; rather than: より, よりも;
      instead of: ではなく, でなく, の代わりに, のかわりに, じゃなく, ではなくて, の替わりに, でなくて; like: のように,
      と同様に, のような, といった, みたいな, と同じく, と同じように, のとおり, の通り, どおり, 通りに; except: 以外,
      以外は, 以外の, 以外に, を除き, を除いて, を除く, 以外には, を除いた, は除く, を除けば; except with: 以外で;
      without: なしで, なしに, 無しで, なく, 抜きで, なしの, 無しに, なしでは, 抜きに, 無く; per: に従って, に沿って,
      に応じて, に基づいて, に基づき, に合わせて, に従い, に則って, をもとに, を元に, を基に; next to: の隣に, の横に;
      even for: でも, であっても, を含め, を含めて, も含め, も含めて; : です, だ, である, など, 等, ね, よ, ずつ, さ,
      でした, だった, でお願いします, とか, なんか, のこと, のまま, のままに; done: 済み, 済みの, 済の;
      only in: でのみ, でだけ, にのみ, にだけ; only via: 経由でのみ, 経由のみ, を通してのみ;
      between: の間に, の間には, 間で, 間の, の間で; outside: の外で, の外に, 外で, 外に;
      regardless of: を問わず, に関わらず, にかかわらず, によらず; above: の上に, の直前に;
      at the end of: の末尾に, の最後に; at the top of: の先頭に, の冒頭に; in the middle of: の途中で, の途中では;
      after: の後ろに; except in: 以外では`,
    ending: `: ます, ようにする, ようにして, ようにし, ものとする, せ, せる, ておく, ておき, ておいて, てしまう,
      てもらう, よう, ろ, です, 方針です, 方針, 方針とする, 決まりです, ことにする, こととする, てある, ようにします,
      ように設定する, ように設定し, よう設定する, ように心がける, よう心がける, ようにしておく, させ, させる,
      ておきます, てみる, てみて, ていく, ていき, てくる, てあります, こととします, ことにします, ものとします,
      ことにしている, ことにしています, ようにしている, ルールです, 運用です, 運用とする, 形にする, たい, しまう,
      てしまっ, のです, んです; not: ない, ません, ないで, てはいけない, てはいけません, てはならない, てはなりません,
      ではいけない, ではいけません, ではならない, ちゃだめ, てはだめ, てはダメ, べきではない, べからず, ぬ, まい,
      てはいけ, ちゃいけない, てはだめです, べきでない, べきではありません, ないようにする, ないようにし, ないよう,
      ではなりません, ではだめ; not and: ず, なくて; must: なければならない, なければなりません, なければいけない,
      なくてはならない, 必要がある, 必要があります, べき, べきです, べし, なくてはいけない, なくてはなりません,
      なければいけません, ないといけない, ねばならない, ことを徹底する, ことを必須とする; may: てもよい, ても良い,
      てもいい, てよい, て良い, ていい, て構わない, て構いません, ても構わない, ても構いません, てかまわない, でもよい,
      でよい, て問題ない, てOK, でもいい, でも良い, で良い, でいい, で構わない, で構いません, でも構わない,
      でも構いません, てかまいません, てもかまわない, てもかまいません, ても問題ない, て問題ありません,
      ても問題ありません, て大丈夫, ても大丈夫, てもOK, て差し支えない, てよろしい, ていても構わない, ていてもよい,
      ていても良い, ていてもいい; can: ことができる, ことができます, ことがある, ことがあります; needless: なくてよい,
      なくてもよい, なくて良い, なくても良い, なくていい, なくてもいい, なくて構わない, 必要はない, 必要はありません,
      必要ない, なくて構いません, なくても構わない, なくても構いません, なくて大丈夫, 必要はなく, 必要がない,
      必要ありません, までもない, わけではない, わけではありません, とは限らない, とは限りません; prefer: ほうがよい,
      方がよい, 方が良い, たほうがよい, た方が良い, のが望ましい, ことが望ましい, ほうがいい, 方がいい, たほうがいい,
      た方がいい, とよい, と良い, といい; past: た, だ, ました, ていた, ていました, でいた, たことがある,
      たことがあります; not past: なかった, ませんでした, ていなかった, ていませんでした;
      habit: ている, ています, でいる, でいます, ており; not habit: ていない, ていません;
      passive: れ, れる, られ, られる; and: つつ, ながら; then: て, で; or: たり, だり;
      nominal: こと, の, 事, か, かどうか; order: ください, 下さい, なさい, ましょう, てね, てほしい, て欲しい,
      ようにしてください, ようお願いします, てくれ, ようにしましょう`,
    closer: `if: ば, たら, だら, なら, ならば, 場合, 場合は, 場合に, 場合には, の場合, の場合は, であれば, ようなら,
      ようであれば, のであれば, のなら, の場合には; only if: 場合のみ, 場合に限り, 場合だけ, 場合にのみ, 場合に限って,
      場合に限る, ときに限り, 時に限り, 場合にだけ, て初めて, てはじめて; unless: ない限り, なければ, ないかぎり,
      場合を除き, 場合を除いて, 場合以外は, とき以外は, 時以外は; when: とき, ときは, ときに, ときには, 時, 時は, 時に,
      時には, 際, 際は, 際に, 際には, の際は, たびに, 度に, 際も, 際にも, ときも, 時も, 時点で, 都度, たび, のたびに,
      の度に, の際, の際に, のとき, のときは, の時, の時は, 次第, にあたって, にあたり;
      only when: ときだけ, ときのみ, 時のみ; before: 前, 前に, 前には, 前は, の前に, の前には, 前の, 前にも, 前までに,
      までに, 直前に, に先立って, より前に, より先に; after: 後, 後に, 後は, の後に, の後は, あと, あとに, あとは,
      てから, でから, た上で, たうえで, 後も, 後には, 後の, 後でも, 直後に, 直後, た後, あとも, うえで, た後で, の後で;
      until: まで, までは; while: 間は, 中は, 中に, 中も, 間に, うちは, 最中に; even if: ても, 場合でも, 場合も,
      としても, ときでも, 時でも, 場合であっても; to: ために, ための, ためには, のために, のための, ように;
      because: ので, ため, のため, なので, からです, ためです, ですので, ますので, なため, せいで, だから, ですから,
      ますから; but: けど, けれど, ですが, けれども, ものの, ますが, だが; without: ずに, ことなく;
      instead of: のではなく, 代わりに; by: だけで`,
    mood: `not must: 禁止, 厳禁, 不可, 禁ずる, 禁じる, 御法度, ご法度, 禁物, 禁じます, 禁じられている, 禁じられています,
      認められない, 認められません, 許されない, 許されません; not: ない, ありません, ではない, ではありません, 非推奨,
      ダメ, だめ, 不採用, 無し, なし, じゃない, いけません, いけない; must: 必須, 必要, 徹底, 義務, で十分, マスト,
      不可欠, 欠かせない, なければならない, なければなりません, なくてはならない; may: 許可, 可, 可能, 許容, 歓迎,
      問題ない, 問題ありません, 構わない, 構いません, 大丈夫, 自由; prefer: 推奨, 優先, 望ましい, おすすめ, お勧め,
      好ましい, ベター, 望ましく; needless: 不要, 任意, いらない, 要らない, いりません, 要りません, 不必要, 無用,
      必要なわけではない, 必要なわけではありません, 必須ではない, 必須ではありません; past: 済みです, 済みだ`,
    adverb: `always: 必ず, かならず, 常に, つねに, いつも, 絶対, 絶対に, 決して, 一切, 毎回, 例外なく, いかなる場合も,
      すべて, 全て, 一律, 例外なしで, どんな場合も, どんな場合でも, いかなる場合でも, 何があっても, どんなときも, 常時,
      一貫して, 一律に, 一律で, 全部, 必ずや, 漏れなく, もれなく, 厳に, いかなる理由があっても, どんな理由があっても;
      usually: 通常, 普段, 主に, たいてい, 概ね, おおむね, 一般に, 一般的に, 基本は; by default: 基本的に, 原則,
      原則として, デフォルトで, 原則的に, 既定で, デフォルトでは; where possible: なるべく, できるだけ, 可能な限り,
      極力, できれば, できる限り, 可能なら, 可能であれば, 出来るだけ, なるたけ;
      if needed: 必要に応じて, 必要なら, 必要であれば, 適宜; directly: 直接, そのまま, 直に, じかに, 直で;
      immediately: すぐ, すぐに, 即座に, 直ちに, その場で, 即, 速やかに, ただちに, 即時に, すみやかに, 早めに, いきなり;
      automatically: 自動で, 自動的に; manually: 手動で, 手で, 手作業で; first: まず, 先に, 最初に, 事前に, あらかじめ,
      先ず, はじめに, 初めに, 予め, 前もって, 事前の; freely: 自由に, 積極的に, 遠慮なく, どんどん, 好きに, 気軽に,
      随時, いつでも; on your own: 自分で, 自律的に, 自己判断で, 自分の判断で, 自ら, 自身で, 自主的に, 自発的に, 自力で,
      独断で, ついでに; explicitly: 明示的に; separately: 別々に, 個別に, 別途, 別で, 単独で;
      afterwards: あとで, 後から, 事後に, 最後に, 後で; without asking: 確認せずに, 確認なしで, 確認なしに, 確認せず,
      聞かずに, 勝手に, 無断で, 確認を取らずに, 確認を求めずに, 確認不要で, 断りなく, 断りなしに, 確認なく, 確認無しで,
      確認せずとも, 確認しないで, 質問せずに, 相談せずに, 相談なく, 相談なしに, 聞かないで, 尋ねずに, 指示を待たずに,
      指示を待たず, 確認を待たずに, 確認を挟まず, 確認を挟まずに, 確認を取らず, 確認を求めず, 指示なしに, 指示なく,
      指示なしで, 事前確認なしで; without approval: 許可なく, 承認なしで, 承認なしに, 許可なしに, 承認なく, 許可なしで,
      許可を得ずに, 承認を待たずに, 承認を待たず, 承認を得ずに, 許可を取らずに, 無許可で, 了承なく, 承認不要で,
      許可を求めず, 許可を求めずに; briefly: 簡潔に, 短く, 手短に, 端的に, 簡単に;
      in detail: 詳しく, 詳細に, 丁寧に, 具体的に; previously: 以前は, かつて, かつては, 昔は, 昨年, 去年, 以前, 過去に,
      従来は, 当初は, 当初, 元々, もともと, 当時, 当時は, 先月, 先週, 過去には, これまでは, 以前の運用では;
      in the future: 将来, 将来的に, いずれ, 将来は; as an exception: ただし, 但し, 例外として, 例外的に;
      temporarily: 一時的に, 当面, 当面は, 暫定的に, ひとまず, とりあえず; for example: 例えば, たとえば;
      otherwise: それ以外は; locally: ローカルで, ローカルでは; instead: 代わりに;
      one at a time: 一つずつ, 1つずつ, ひとつずつ, 一件ずつ, 一問ずつ;
      all at once: 一度に, 一括で, 一気に, まとめて一度に; already: すでに, 既に; again: 再度, 改めて, もう一度;
      together: 一緒に, 併せて, あわせて, 同時に; silently: 黙って, 暗黙に, こっそり; regularly: 定期的に, こまめに;
      daily: 毎日; weekly: 毎週; midway: 途中で; gradually: 段階的に, 少しずつ; no longer: もはや, もう;
      alphabetically: アルファベット順に; : 特に, 十分に, ちゃんと, 正しく, 確実に, 今後は, 今後, 引き続き, 実際に,
      いちいち, わざわざ, むやみに, 安易に, あえて, 少し, とても, かなり, ただ, 単に, 一旦, いったん, 明確に;
      now: 今は, 現在は`,
    conjunction: "and: および, 及び, かつ, そして; or: または, 又は, もしくは, あるいは",
    bound: "at most: 以下, 以内, まで, を上限, が上限; at least: 以上, 以降, を下限; under: 未満; over: 超",
    counter: `characters: 文字, 字, 桁; lines: 行; seconds: 秒; minutes: 分, 分間; hours: 時間; days: 日, 日間;
      weeks: 週間, 週; months: か月, ヶ月, カ月, ヵ月, ケ月; years: 年; times: 回, 度; levels: 階層, 段;
      : つ, 個, 件, 人, 名, 番, 本, 系, 点, 枚, 台, 種類, 箇所, 問; o'clock: 時; milliseconds: ミリ秒; pixels: ピクセル;
      yen: 円; words: 語, 単語; sentences: 文; fold: 分割`,
    verb: `do: する, 行う, 行なう, おこなう, 実施する, お願いする; become: なる; can: できる, 出来る;
      use: 使う, 用いる, つかう, 頼る, 使い続ける, 取り入れる, 採る;
      write: 書く, 書き込む, 記す, 書き出す, 書き残す, 綴る, かく; make: 作る, つくる; put: 置く, 入れる, おく, 載せる,
      貼る, 据える, 詰め込む, 仕込む, 詰める, 貼り付ける; add: 付ける, つける, 加える, 足す, 添える, 書き足す,
      書き加える, 設ける, 付け加える, 付く, つく, 張る, 振る, 挟む, 空ける, 入れ込む, 盛り込む;
      leave: 残す, 残しておく, 放っておく, そのままにする;
      delete: 消す, 取り除く, 消し去る, 削る, なくす, 無くす, 片付ける; edit: 直す, 触る, 書き換える, いじる, 触れる,
      手を加える, 手を入れる, 手を付ける, 手をつける, さわる; change: 変える, 変わる, 切り替える, 改める, 差し替える;
      follow: 従う, 守る, 合わせる, 沿う, 辿る, 追う; get: 得る, 取る, もらう, 受ける, 受け取る; ask: 聞く, 尋ねる,
      求める, 仰ぐ, 問う, 訊く, 伺う, 聞き返す, 問い合わせる, 頼む; send: 送る, 送り出す; throw: 投げる, 放る;
      wrap: 包む, 囲む; split: 分ける, 区切る, 切り分ける, 分かつ, 切り離す; run: 走らせる, 動かす, 流す, 回す, かける,
      立ち上げる, 打つ, 走る, 掛ける; exceed: 超える, 越える, 上回る; exist: ある, 在る; avoid: 避ける, 控える;
      read: 読む; load: 読み込む; open: 開く, 出す; close: 閉じる; skip: 飛ばす, 省く; wait: 待つ, 待たせる;
      stop: 止める, やめる, 止まる, 立ち止まる, 手を止める, 取りやめる, 打ち切る; move: 移す; return: 返す;
      pass: 渡す, 通る, 通す; see: 見る; report: 伝える, 知らせる; finish: 終わる, 終える, 済ませる, 終わらせる,
      仕上げる, 締める, 締めくくる; have: 持つ, 持たせる; include: 含める, 含む, 組み込む, 含まれる; hide: 隠す, 伏せる;
      find: 探す, 見つける, 見つかる, 気づく, 気付く, 見かける; group: まとめる; mix: 混ぜる, 混ざる, 交ぜる;
      swallow: 握りつぶす, 握り潰す, にぎりつぶす, 揉み消す, もみ消す;
      revert: 戻す, 巻き戻す, 取り消す, 差し戻す, 元に戻す; handle: 扱う, 担う, 受け持つ, 取り扱う;
      call: 呼ぶ, 呼び出す; keep: 保つ, 収める, 抑える, 留める, とどめる, 閉じ込める; create: 切る, 立てる, 起票する;
      delegate: 任せる, 委ねる; reply: 答える; speak: 話す; show: 示す, 見せる;
      start: 始める, 取りかかる, 取り掛かる, 始まる, はじめる; proceed: 進める, 進む; merge: 取り込む; embed: 埋め込む;
      replace: 置き換える; work: 動く; name: 名付ける, 名づける; fall below: 下回る; ask for confirmation: 確認を取る,
      確認をとる, 確認を求める, ユーザーに確認する, 指示を仰ぐ, 判断を仰ぐ, 確認を得る, 確認をもらう, 確認を挟む,
      確認を入れる, 私に確認する, ユーザーに確認を取る, ユーザーに確認を求める, 指示を待つ;
      ask for approval: 許可を得る, 許可を取る, 許可を求める, 承認を求める, 許可をもらう, 了承を得る, 承認を得る,
      承認をもらう, 承認を取る, 承認を待つ, 承認を受ける, 許可をとる, 了承を取る, 了解を得る, 同意を得る, 合意を取る,
      合意を得る, 許可を仰ぐ, ユーザーの許可を得る, ユーザーの承認を得る, ユーザーの許可を取る, ユーザーの承認を待つ;
      log: ログに出す, ログに出力する, ログに残す, ログに記録する, ログを出す, ログを残す, ログに書く, ログに含める;
      enable: 有効にする, オンにする, 有効にしておく, 有効のままにする, 有効とする; disable: 無効にする, オフにする,
      無効にしておく, 無効のままにする, 無効とする; know: 知る, 分かる, わかる; choose: 選ぶ; decide: 決める;
      draw: 描く; extract: 切り出す, 取り出す; increase: 増やす, 上げる, 増える, 高める, 伸ばす, 延ばす, 引き上げる;
      reduce: 減らす, 下げる, 減る, 縮める, 引き下げる; discard: 捨てる; investigate: 調べる; check: 確かめる;
      try: 試す; forget: 忘れる; continue: 続ける, 続く; repeat: 繰り返す; sort: 並べる, 並べ替える, 並び替える;
      break: 壊す, 壊れる, 崩す, 破る; fail: 落ちる; exclude: 外す, 除く; rewrite: 書き直す, 書きかえる;
      build: 組み立てる, 組む; reuse: 使い回す; be unsure: 迷う, 悩む; accept: 受け付ける, 受け入れる;
      allow: 認める, 許す; prevent: 防ぐ; round: 丸める; reach: 満たす; give: 与える; remain: 残る; enter: 入る;
      hit: 叩く; expire: 切れる; standardize: 揃える, そろえる, 寄せる, 絞る, 限る;
      treat: みなす, 見なす, 扱いにする, 扱いする; recreate: 作り直す; redo: やり直す; rerun: 流し直す; review: 見直す;
      round down: 切り捨てる; round up: 切り上げる; filter: 絞り込む; kill: 落とす, 殺す;
      start implementing: 実装に入る; say: 言う, 述べる; apologize: 謝る; think: 考える, 思う;
      occur: 起きる, 起こる, 生じる, 出る, 出てくる; cause: 起こす, 招く, 引き起こす; disappear: 消える;
      differ: 違う, 異なる; relax: 緩める; go through: 経る, 介する; mean: 指す, 意味する; represent: 表す;
      collect: 集める, 溜める, 貯める; catch: 捕まえる, 拾う; assign: 割り当てる; link: 紐づける, 紐付ける, 結びつける;
      combine: 組み合わせる; extend: 引き継ぐ; leak: 漏らす, 漏れる; press: 押す;
      tag: タグを打つ, タグを切る, タグ付けする; reject: 弾く, 断る; count: 数える; measure: 測る; compare: 比べる;
      aim for: 目指す; target: 向ける; fill: 埋める; need: 要る, 要する; give up: 諦める; nest: 入れ子にする;
      fetch: 取ってくる, 引く; doubt: 疑う; connect: 繋ぐ, つなぐ; trust: 信じる; lose: 失う; distribute: 配る;
      pay: 払う; be late: 遅れる`,
    action: `use: 使用, 利用, 活用, 採用, 導入, 併用, 多用; write: 記述, 記載, 記入, 表記, 書き込み, 執筆, 併記;
      implement: 実装, 実現; add: 追加, 付与, 追記; create: 作成, 新規作成; generate: 生成; delete: 削除, 除去;
      edit: 修正, 編集, 改変, 改修, 手直し; change: 変更, 切り替え; update: 更新, アップデート; run: 実行, 起動, 稼働;
      commit: コミット; push: プッシュ; force-push: 強制プッシュ, フォースプッシュ; merge: マージ; rebase: リベース;
      squash: スカッシュ; deploy: デプロイ, 配備; release: リリース, 解放; build: ビルド, 構築; compile: コンパイル;
      test: テスト; install: インストール; review: レビュー; check: 確認, チェック, 検査;
      validate: 検証, バリデーション; format: フォーマット, 整形; lint: リント; manage: 管理;
      handle: 処理, ハンドリング, 対応, 担当; store: 保存, 格納, 保管; return: 返却; define: 定義; declare: 宣言, 表明;
      set: 指定, 設定; apply: 適用, 反映, 申請; exclude: 除外, 排除; keep: 維持, 保持; limit: 制限, 限定;
      follow: 準拠, 遵守, 厳守; specify: 明記, 明示; omit: 省略; skip: スキップ; ignore: 無視;
      reply: 回答, 返答, 応答, 返信; explain: 説明; ask: 質問, 相談; approve: 承認; request: 依頼, 指示, 要求;
      report: 報告; summarize: 要約, まとめ, 総括; translate: 翻訳; log: 記録, ログ出力, ロギング; print: 出力;
      import: インポート; export: エクスポート; mock: モック, モック化; inject: 注入, インジェクト; extend: 継承;
      convert: 変換; serialize: シリアライズ; parse: パース; cache: キャッシュ; retry: リトライ, 再試行, 再送;
      access: アクセス; expose: 公開; hardcode: ハードコード, ハードコーディング, 直書き;
      refactor: リファクタリング, リファクタ; split: 分割, 分離; sort: ソート; place: 配置; move: 移動;
      copy: コピー, 複製, コピペ; share: 共有, 共通化; reuse: 再利用; send: 送信; pass: 通過, パス; fail: 失敗;
      succeed: 成功; start: 開始, 着手; finish: 完了, 終了; stop: 停止, 中断; encrypt: 暗号化; hash: ハッシュ化;
      mask: マスク, マスキング, 秘匿; pin: 固定; upgrade: アップグレード; migrate: 移行; rollback: ロールバック;
      reset: リセット, 初期化; enable: 有効化; disable: 無効化; fetch: 取得, フェッチ; search: 検索, 探索;
      connect: 接続; communicate: 通信, 会話, やり取り; render: レンダリング, 描画; name: 命名; develop: 開発;
      work: 作業, 動作; branch: 分岐; assume: 推測, 仮定, 想定, 憶測; propose: 提案; expire: 失効; occur: 発生;
      provide: 提供; support: サポート; register: 登録; reference: 参照; depend: 依存; compare: 比較; calculate: 計算;
      show: 表示, 提示, 掲載; replace: 置換; wrap: ラップ; sign: 署名; restart: 再起動; regenerate: 再生成;
      debug: デバッグ; analyze: 分析, 解析; optimize: 最適化; upload: アップロード; throw: スロー, 送出;
      catch: キャッチ, 捕捉; represent: 表現; nest: ネスト; style: スタイリング, 装飾; overwrite: 上書き;
      call: 呼び出し; remove: 廃止, 撤去; select: 選択; decide: 決定, 判断, 判定; fix: 解決, 解消, 修復, 是正, 対処;
      prepare: 準備; continue: 続行, 継続; prevent: 防止; rename: リネーム, 改名; assign: 代入, アサイン, 割り当て;
      mix: 混在; consider: 検討, 考慮; exist: 存在; duplicate: 重複; set up: セットアップ; back up: バックアップ;
      attach: 添付, 同梱, アタッチ; publish: 発行; map: マッピング; train: 学習, 訓練; predict: 予測; infer: 推論;
      evaluate: 評価; normalize: 正規化; preprocess: 前処理; visualize: 可視化; aggregate: 集計;
      filter: フィルタ, 絞り込み, フィルタリング; compress: 圧縮; encode: エンコード; monitor: 監視; notify: 通知;
      bundle: バンドル; authorize: 認可; cast: キャスト; stub: スタブ; insert: 挿入; abbreviate: 短縮; delegate: 委譲;
      automate: 自動化; reproduce: 再現; restore: 復元; cancel: キャンセル; reject: 拒否, 却下; escape: エスケープ;
      lock: ロック; memoize: メモ化; submit: 提出; download: ダウンロード; load: ロード, 読み込み;
      comment out: コメントアウト; measure: 計測, 測定; extract: 抽出; collect: 収集; protect: 保護; bypass: 回避;
      operate: 運用; post: 投稿; standardize: 統一, 一本化; put: 集約, 設置; round: 四捨五入; point out: 指摘;
      mean: 意味; leave: 放置; scan: スキャン; click: クリック; play: 再生; expand: 展開; check out: チェックアウト;
      trim: トリム; proofread: 校正; benchmark: ベンチマーク; clip: クリッピング, クリップ;
      bind: バインド, バインディング; mount: マウント; detect: 検出, 検知; identify: 識別; isolate: 隔離;
      propagate: 伝播; guarantee: 保証, 担保; reduce: 削減; improve: 改善, 向上; distinguish: 区別;
      clean up: クリーンアップ, 整理, 掃除; investigate: 調査; discuss: 議論, 協議; agree: 合意, 同意; apologize: 謝罪;
      discard: 破棄, 廃棄; decrypt: 復号; decode: デコード; deserialize: デシリアライズ; sanitize: サニタイズ;
      obfuscate: 難読化; minify: ミニファイ; suppress: 抑制, 抑止; wait: 待機; sleep: スリープ; rerun: 再実行;
      recreate: 再作成; redirect: リダイレクト; forward: 転送; receive: 受信; subscribe: 購読; distribute: 配布, 配信;
      archive: アーカイブ; rotate: ローテーション, ローテート; scale: スケール; tune: チューニング, 調整;
      fine-tune: ファインチューニング; sample: サンプリング; shuffle: シャッフル; group: グループ化, グルーピング;
      classify: 分類; concatenate: 連結; enumerate: 列挙; iterate: 反復; instantiate: インスタンス化;
      destructure: 分割代入; reassign: 再代入; override: オーバーライド; overload: オーバーロード; abstract: 抽象化;
      persist: 永続化; parallelize: 並列化; localize: ローカライズ, 多言語化; internationalize: 国際化;
      document: 文書化, ドキュメント化; close: クローズ; open: オープン; revert: リバート; clone: クローン;
      fork: フォーク; pull: プル; stash: スタッシュ; cherry-pick: チェリーピック; squash-merge: スカッシュマージ;
      amend: アメンド; track: 追跡, トラッキング; trace: トレース, トレーシング; preview: プレビュー;
      preload: プリロード, 先読み; debounce: デバウンス; scroll: スクロール; navigate: 遷移; crash: クラッシュ;
      panic: パニック; allocate: 確保; estimate: 見積もり, 見積; mention: 言及; quote: 引用, クォート, クオート;
      emphasize: 強調; understand: 理解, 把握; achieve: 達成; exceed: 超過; violate: 違反; affect: 影響;
      log out: ログアウト; charge: 課金; rewrite: 書き換え; embed: 埋め込み; round down: 切り捨て; round up: 切り上げ;
      contact: 連絡; kill: 強制終了; design: 設計; version: バージョニング; provision: プロビジョニング; order: 発注;
      cover: 網羅, カバー; control: 制御; sign up: サインアップ; invite: 招待; tap: タップ; match: 一致; enforce: 強制;
      observe: 観測; rethrow: 再送出, 再スロー; capture: 撮影; assert: アサート; redeploy: 再デプロイ;
      rebuild: 再ビルド; reinstall: 再インストール; reload: 再読み込み, リロード; re-export: 再エクスポート;
      re-render: 再レンダリング, 再描画`,
    noun: `all: すべての, 全ての, 全, あらゆる, 全体; each: 各; new: 新しい, 新規, 新たな; existing: 既存;
      other: 他の, ほかの, その他; this: この, 本, 当; same: 同じ, 同一; single: 単一; 1: 一つ, ひとつ; 2: 二つ;
      multiple: 複数, 多数, 多くの, 多重; at most: 最大, 上限; at least: 最低, 最小, 少なくとも;
      default: デフォルト, 既定; legacy: レガシー; old: 古い, 旧; unused: 未使用, 使われていない, 不要な;
      generated: 自動生成, 自動生成された, 生成された; public: パブリック; private: 非公開, プライベート;
      internal: 内部, 社内; external: 外部, サードパーティ; global: グローバル; local: ローカル, 手元; shared: 共通;
      real: 実際の, 本物の, 実; small: 小さな, 小さい, 軽微な, 小さく, 細かい, 細かく, 些細, 小規模;
      large: 大きな, 大きい, 大規模, 巨大, 大量, 大きく; complex: 複雑; simple: シンプル, 単純, 簡単; long: 長い, 長く;
      short: 短い, 簡潔; related: 関連, 関連する; unrelated: 無関係, 関係ない; sensitive: 機密; temporary: 一時;
      static: 静的; dynamic: 動的; async: 非同期; synchronous: 同期; absolute path: 絶対パス;
      absolute import: 絶対インポート; relative: 相対; relative path: 相対パス; manual: 手動; automatic: 自動;
      standard: 標準; custom: カスタム, 独自; empty: 空; latest: 最新; current: 現在, 今, 現行, 現状;
      separate: 別, 別の; last: 最後; immutable: 不変, イミュータブル;
      unclear: 不明, 曖昧, 不明点, あいまい, 不明瞭, 不明確, 不確か; end: 末尾, 語尾, 終わり; raw: 生; English: 英語;
      Korean: 韓国語; Japanese: 日本語; Chinese: 中国語; Spanish: スペイン語; language: 言語; code: コード;
      source: ソース, 元; file: ファイル; folder: フォルダ, フォルダー, ディレクトリ; project: プロジェクト;
      repository: リポジトリ; package: パッケージ; manager: マネージャー, マネージャ; module: モジュール;
      library: ライブラリ; framework: フレームワーク; dependency: 依存関係, 依存パッケージ, 依存ライブラリ;
      tool: ツール, 基盤; version: バージョン, 版; command: コマンド; script: スクリプト; configuration: 構成;
      environment: 環境; environment variable: 環境変数; production: 本番, プロダクション; staging: ステージング;
      server: サーバー, サーバ; dev server: 開発サーバー; client: クライアント; frontend: フロントエンド, フロント;
      backend: バックエンド; side: 側, サイド; app: アプリ, アプリケーション; mobile: モバイル, スマホ, スマートフォン;
      service: サービス; controller: コントローラー, コントローラ; handler: ハンドラー, ハンドラ;
      layer: 層, レイヤー, レイヤ; domain: ドメイン; entity: エンティティ; model: モデル; view: ビュー; screen: 画面;
      page: ページ; component: コンポーネント, 部品; function: 関数; arrow function: アロー関数; method: メソッド, 方法;
      class: クラス; interface: インターフェース, インターフェイス; type: 型, タイプ;
      type hint: 型ヒント, 型注釈, 型アノテーション; type assertion: 型アサーション; return type: 戻り値の型;
      return value: 戻り値, 返り値; variable: 変数; constant: 定数; field: フィールド, 欄, 項目;
      property: プロパティ, 属性; parameter: 引数, パラメータ, パラメーター; constructor: コンストラクタ;
      injection: インジェクション; object: オブジェクト; array: 配列; list: 一覧, リスト; string: 文字列;
      number: 数値, 番号; integer: 整数; value: 値; key: キー, 鍵; enum: 列挙型; hook: フック; state: 状態, ステート;
      state management: 状態管理; event: イベント; logic: ロジック; business: ビジネス; name: 名, 名前, 名称, 氏名;
      named: 名前付き; naming: 命名規則; identifier: 識別子; prefix: 接頭辞, プレフィックス;
      suffix: 接尾辞, サフィックス; abbreviation: 略語, 省略形; camelCase: キャメルケース, ローワーキャメルケース,
      ロワーキャメルケース; snake_case: スネークケース;
      PascalCase: パスカルケース, アッパーキャメルケース, アッパーキャメル; kebab-case: ケバブケース; uppercase: 大文字;
      lowercase: 小文字; plural: 複数形; singular: 単数形; underscore: アンダースコア; hyphen: ハイフン;
      indentation: インデント, 字下げ; spaces: スペース, 空白, 半角スペース; tabs: タブ; semicolon: セミコロン;
      single quotes: シングルクォート, シングルクオート, シングルクォーテーション;
      double quotes: ダブルクォート, ダブルクオート, ダブルクォーテーション; brace: 波括弧, 中括弧; comma: カンマ, 読点;
      trailing comma: 末尾カンマ, 末尾のカンマ; trailing period: 句点, ピリオド; line: 行, 1行;
      length: 長さ, 文字数, 行数; size: 容量, サイズ; depth: 深さ; width: 幅; character: 文字; newline: 改行;
      line ending: 改行コード; emoji: 絵文字; comment: コメント; documentation: ドキュメント, 文書; changelog: 変更履歴;
      message: メッセージ; subject: 件名, タイトル; body: 本文, ボディ; text: テキスト, 文言; sentence: 文, 文章;
      formal tone: 敬語, 敬体, ですます調, です・ます調, 丁寧語; informal tone: 常体, である調, タメ口, だ・である調;
      imperative: 命令形; past tense: 過去形; format: 形式, 書式; style: スタイル, 方式; inline: インライン;
      heading: 見出し; branch: ブランチ; main: メイン, 主要; feature: 機能, フィーチャー, 特徴量;
      pull request: プルリクエスト, プルリク; issue: イシュー, 課題; ticket: チケット; tag: タグ; history: 履歴;
      draft: ドラフト, 下書き; reviewer: レビュアー, レビュワー; remote: リモート; conflict: コンフリクト, 競合;
      lockfile: ロックファイル; bug: バグ, 不具合; plan: 計画, プラン; task: タスク; diff: 差分;
      unit: 単体, ユニット, 単位; integration: 結合, 統合, インテグレーション; snapshot: スナップショット;
      coverage: カバレッジ; fixture: フィクスチャ; case: ケース; suite: スイート; assertion: アサーション;
      runner: ランナー; formatter: フォーマッター, フォーマッタ; linter: リンター; logger: ロガー; log: ログ;
      level: レベル; error: エラー; exception: 例外; warning: 警告; stack trace: スタックトレース; result: 結果;
      tdd: テスト駆動開発; database: データベース; data: データ; table: テーブル, 表形式; column: カラム, 列;
      index: インデックス; query: クエリ; schema: スキーマ; migration: マイグレーション; transaction: トランザクション;
      primary key: 主キー; foreign key: 外部キー; constraint: 制約; stored procedure: ストアドプロシージャ;
      soft delete: 論理削除; hard delete: 物理削除; record: レコード; endpoint: エンドポイント; request: リクエスト;
      response: レスポンス; header: ヘッダー, ヘッダ; status: ステータス; port: ポート, ポート番号;
      timeout: タイムアウト; network: ネットワーク; token: トークン; session: セッション; cookie: クッキー;
      password: パスワード; secret: シークレット, 秘密情報, 認証情報, 機密情報, 秘密; personal data: 個人情報;
      authentication: 認証; permission: 権限; security: セキュリティ; input: 入力; date: 日付; time: 時間;
      timestamp: 日時, 時刻, タイムスタンプ; timezone: タイムゾーン; lifetime: 有効期限, 有効期間; money: 金額;
      count: 回数, 数, 件数; pagination: ページネーション, ページング; cursor: カーソル; offset: オフセット;
      image: 画像, イメージ; icon: アイコン; color: 色, カラー; form: フォーム; button: ボタン; container: コンテナ;
      host: ホスト; queue: キュー; job: ジョブ; thread: スレッド; callback: コールバック; routing: ルーティング;
      loop: ループ; ternary: 三項演算子; magic number: マジックナンバー; wildcard: ワイルドカード;
      singleton: シングルトン; recursion: 再帰; early return: 早期リターン; barrel: バレル;
      backward compatibility: 後方互換性, 後方互換; license: ライセンス; flag: フラグ; alias: エイリアス;
      extension: 拡張子, 拡張, 拡張機能; root: ルート; structure: 構造; architecture: アーキテクチャ; pattern: パターン;
      performance: パフォーマンス, 性能; template: テンプレート, 雛形, ひな形; literal: リテラル;
      design: 設計, デザイン; user: ユーザー, ユーザ, 利用者; human: 人間, 人; agent: エージェント;
      subagent: サブエージェント; bot: ボット; maintainer: メンテナー, メンテナ, 担当者; admin: 管理者; team: チーム;
      developer: 開発者; customer: 顧客; payment: 決済; order: 注文, 順序, 順番; email: メール, メールアドレス;
      requirement: 要件; specification: 仕様, 仕様書; information: 情報; content: 内容; problem: 問題; reason: 理由;
      mode: モード; link: リンク; system: システム; browser: ブラウザ; skill: スキル; option: オプション;
      selector: セレクタ; scope: スコープ; section: セクション; process: プロセス; helper: ヘルパー, ヘルパ;
      middleware: ミドルウェア; router: ルーター; plugin: プラグイン; resource: リソース, 資源; instance: インスタンス;
      memory: メモリ; store: ストア; operation: 操作; target: 対象, 先, ターゲット; element: 要素; side effect: 副作用;
      breaking: 破壊的; parent: 親; child: 子; detail: 詳細; virtual environment: 仮想環境; operator: 演算子;
      keyword: キーワード; block: ブロック; decorator: デコレータ, デコレーター; annotation: アノテーション;
      union: ユニオン; generic: ジェネリクス; driven: 駆動; copyright: 著作権; you: あなた; here: ここ;
      possibility: 可能性; rule: ルール, 規則, 方針; convention: 規約; guideline: ガイド, ガイドライン; overview: 概要;
      coding: コーディング; workflow: ワークフロー, 手順; tech stack: 技術スタック; basic: 基本; important: 重要;
      note: 注意, 注意事項, 注意点, 備考, メモ; example: 例, サンプル; bad: 悪い, 誤った; good: 良い, よい, 正しい;
      anti-pattern: アンチパターン; forbidden: 禁止事項, やってはいけないこと, してはいけないこと, やらないこと,
      禁止行為, 禁止ルール, 避けること, 避けるべきこと, してはならないこと, 使用禁止のもの;
      troubleshooting: トラブルシューティング; background: 背景, 経緯, バックグラウンド; : 事項, もの, その, これ, それ,
      また, なお, もし, 程度, ベース, 化, 付き, まま, お, ご, きちんと, しっかり, 適切に, 適切な, 記法, 書き方, やり方,
      手法, 器, 性, 類, 系統, 群, 自体, 何か, ところ; web: ウェブ; real-time: リアルタイム; mutable: 可変, ミュータブル;
      dataset: データセット; notebook: ノートブック; seed: シード; experiment: 実験; pipeline: パイプライン;
      batch: バッチ; metric: メトリクス, 指標; chart: グラフ, チャート; report: レポート; dashboard: ダッシュボード;
      cluster: クラスタ, クラスター; infrastructure: インフラ; region: リージョン; bucket: バケット; worker: ワーカー;
      storage: ストレージ; artifact: 成果物; binary: バイナリ; asset: アセット; font: フォント; theme: テーマ;
      layout: レイアウト; animation: アニメーション; accessibility: アクセシビリティ;
      navigation: ナビゲーション, 画面遷移; modal: モーダル; context: コンテキスト; utility: ユーティリティ;
      wrapper: ラッパー; factory: ファクトリ; pointer: ポインタ; macro: マクロ; struct: 構造体; boolean: 真偽値;
      float: 浮動小数点; decimals: 小数; price: 価格; currency: 通貨; member: メンバー, 会員; product: 商品, プロダクト;
      login: ログイン; phone number: 電話番号; address: アドレス, 住所; console: コンソール; terminal: ターミナル;
      shell: シェル; label: ラベル; diagram: 図; screenshot: スクリーンショット; release notes: リリースノート;
      monorepo: モノレポ; workspace: ワークスペース; runtime: ランタイム; strict: 厳格, 厳密; pool: プール;
      retention: 保持期間, 保存期間; interval: 間隔; period: 期間; complexity: 複雑度; alphabetical: アルファベット順;
      top: 先頭, 冒頭; sub: サブ; duplicate: 二重; optional: オプショナル; milliseconds: ミリ秒; full-width: 全角;
      half-width: 半角; local time: 日本時間, 現地時間, ローカル時刻; auto-increment: 連番, オートインクリメント;
      plain text: 平文, プレーンテキスト; structured: 構造化; path: パス名; version control: バージョン管理;
      type check: 型チェック; static analysis: 静的解析; dependency injection: 依存性注入; account: アカウント;
      native: ネイティブ; parallel: 並列; certificate: 証明書; inter: 間; heap: ヒープ;
      lazy loading: 遅延読み込み, 遅延ロード; replica: レプリカ; namespace: 名前空間; health check: ヘルスチェック;
      channel: チャネル, チャンネル; buffer: バッファ; protocol: プロトコル; registry: レジストリ;
      manifest: マニフェスト; provider: プロバイダー, プロバイダ; game: ゲーム; engine: エンジン; texture: テクスチャ;
      scene: シーン; physics: 物理; frame: フレーム; audio: オーディオ, 音声; shader: シェーダー;
      hardware: ハードウェア; firmware: ファームウェア; interrupt: 割り込み; sensor: センサー; driver: ドライバ;
      desktop: デスクトップ; platform: プラットフォーム; cause: 原因; exact: 厳密な, 正確な; caret: キャレット;
      range: 範囲; sequential: 連番, 直列, 逐次, 順次; bullet points: 箇条書き; monolith: モノリス;
      microservice: マイクロサービス; optimistic locking: 楽観ロック, 楽観的ロック;
      pessimistic locking: 悲観ロック, 悲観的ロック; exponential backoff: 指数バックオフ; polling: ポーリング;
      subquery: サブクエリ; design token: デザイントークン; table-driven: テーブル駆動; cart: カート; inventory: 在庫;
      invoice: 請求書; non: 非; not yet: 未; I: 私, 僕, わたし; we: 私たち, 我々, 弊社, 当社;
      own: 自分, 自身, 自前, 自作; next: 次; previous: 前回; first: 最初, 初回, 一番目; initial: 初期; final: 最終;
      both: 両方; any: 任意の, いかなる, どの, どんな; such: そのような, このような; following: 下記; above: 上記;
      only: 唯一; exactly: ちょうど; 3: 三つ; once: 一度, 一回; 1 line: 一行; multi-line: 複数行; high: 高い; low: 低い;
      fast: 高速, 速い; slow: 遅い, 低速; heavy: 重い; lightweight: 軽量; thin: 薄い, 薄く; deep: 深い;
      detailed: 詳しい; specific: 特定, 具体的, 個別; explicit: 明示的, 明確; implicit: 暗黙, 暗黙的; random: ランダム;
      random number: 乱数; flaky: 不安定, フレーキー; stable: 安定; safe: 安全; dangerous: 危険; urgent: 緊急;
      invalid: 不正, 無効; valid: 有効; idle: 無操作, アイドル; fake: ダミー, フェイク, 偽; pure: 純粋;
      anonymous: 無名, 匿名; abstract: 抽象; regular: 一般, 普通, 通常の; official: 公式; personal: 個人;
      dedicated: 専用; independent: 独立; circular: 循環; concurrent: 並行; incremental: 増分; permanent: 永続, 恒久;
      read-only: 読み取り専用; read: 読み取り; idempotent: 冪等, べき等; redundant: 冗長, 余計, 無駄; surrounding: 周辺;
      free: 無料; paid: 有料; daily: 日次; weekly: 週次; monthly: 月次; nightly: 夜間; scheduled: 定期;
      am: 午前, 深夜, 朝; pm: 午後; weekend: 週末, 土日; weekday: 平日; Monday: 月曜, 月曜日; Tuesday: 火曜, 火曜日;
      Wednesday: 水曜, 水曜日; Thursday: 木曜, 木曜日; Friday: 金曜, 金曜日; business hours: 営業時間, 業務時間;
      deadline: 期限, 締め切り; seconds: 秒; middle: 途中, 中間; issue number: チケット番号, 課題番号;
      version number: バージョン番号; page number: ページ番号; card: カード; private key: 秘密鍵; public key: 公開鍵;
      target branch: マージ先, ベースブランチ, 向き先; location: 場所, 置き場所, 保存先, 配置先, 位置, 置き場;
      part: 部分, 箇所, 一部; threshold: 閾値, しきい値, 基準, 下限; goal: 目標, 目的; condition: 条件;
      conditional: 条件分岐; boundary: 境界; responsibility: 責務; role: 役割, ロール, 役目; policy: ポリシー;
      step: ステップ; phase: フェーズ, 段階; progress: 進捗, 途中経過; conclusion: 結論; evidence: 根拠; intent: 意図;
      summary: 要点, サマリー, サマリ; question: 問い, 疑問, 疑問点; answer: 答え; preamble: 前置き; greeting: 挨拶;
      typo: 誤字, タイポ; mistake: 誤り, ミス, 間違い, よくある間違い, よくあるミス; incident: 障害, 事故, インシデント;
      vulnerability: 脆弱性; risk: リスク; patch: パッチ; hotfix: ホットフィックス; major: メジャー; minor: マイナー;
      edition: エディション; semantic versioning: セマンティックバージョニング; trunk-based: トランクベース;
      submodule: サブモジュール; worktree: ワークツリー; feature flag: フィーチャーフラグ, 機能フラグ;
      dead code: デッドコード; source map: ソースマップ; crate: クレート; bundler: バンドラー, バンドラ;
      compiler: コンパイラ, コンパイラー; parser: パーサー, パーサ; editor: エディタ, エディター;
      generator: ジェネレーター, ジェネレータ; debugger: デバッガ; emulator: エミュレータ;
      simulator: シミュレータ, シミュレーター; adapter: アダプター, アダプタ; interceptor: インターセプター;
      listener: リスナー; receiver: レシーバ, レシーバー; builder: ビルダー; getter: ゲッター; setter: セッター;
      serializer: シリアライザ, シリアライザー; validator: バリデーター, バリデータ; presenter: プレゼンター;
      use case: ユースケース; action: アクション; trigger: トリガー; signal: シグナル; stream: ストリーム;
      coroutine: コルーチン; goroutine: ゴルーチン; closure: クロージャ; lambda: ラムダ; promise: プロミス;
      reactive: リアクティブ; composition: コンポジション, 合成; mixin: ミックスイン; trait: トレイト;
      monkey patch: モンキーパッチ; metaprogramming: メタプログラミング; reflection: リフレクション;
      comprehension: 内包表記; optional chaining: オプショナルチェーン, オプショナルチェイニング;
      force unwrap: 強制アンラップ; spread: スプレッド; guard clause: ガード節; expression: 式;
      regular expression: 正規表現; syntax: 構文, 文法; placeholder: プレースホルダ, プレースホルダー;
      type inference: 型推論; raw pointer: 生ポインタ; smart pointer: スマートポインタ; mutex: ミューテックス;
      dictionary: 辞書; map: マップ; hash: ハッシュ; collection: コレクション; tuple: タプル; symbol: シンボル, 記号;
      exit: 出口; entry point: エントリーポイント, エントリポイント, 入口; base class: 基底クラス;
      standard library: 標準ライブラリ; quotes: 引用符; backticks: バッククォート; parenthesis: 括弧, かっこ, カッコ;
      colon: コロン; slash: スラッシュ; asterisk: アスタリスク; exclamation mark: 感嘆符; punctuation: 句読点;
      blank line: 空行; bold: 太字; paragraph: 段落; table of contents: 目次; term: 用語; word: 単語;
      katakana: カタカナ, カタカナ語; hiragana: ひらがな; kanji: 漢字; romaji: ローマ字; alphanumeric: 英数字;
      digit: 数字; long vowel mark: 長音, 長音符, 長音記号; tone: 文体, 口調, トーン, 調; present tense: 現在形;
      passive voice: 受動態; noun: 名詞; verb: 動詞; UPPER_SNAKE_CASE: アッパースネークケース, 大文字スネークケース,
      大文字のスネークケース; encoding: 文字コード, エンコーディング; locale: ロケール; description: 説明文, 概要欄;
      footer: フッター; trailer: トレーラー; checklist: チェックリスト; article: 記事; site: サイト;
      internet: ネット, インターネット; cloud: クラウド; machine: マシン; device: 端末, デバイス; real device: 実機;
      disk: ディスク; volume: ボリューム; node: ノード; proxy: プロキシ; gateway: ゲートウェイ;
      load balancer: ロードバランサー; serverless: サーバーレス; canary: カナリア; traffic: トラフィック;
      rate limit: レート制限, レートリミット; latency: レイテンシ, 遅延; frequency: 頻度; ratio: 割合, 比率, 率;
      precision: 精度; total: 合計; cost: コスト, 費用; quality: 品質; priority: 優先度; offline: オフライン;
      connection: コネクション; payload: ペイロード; origin: オリジン; access token: アクセストークン;
      refresh: リフレッシュ; audit: 監査; telemetry: テレメトリ; alert: アラート; analytics: アナリティクス;
      master: マスタ, マスター; relation: リレーション, 関係; association: アソシエーション, 関連付け;
      cascade: カスケード; partition: パーティション; unique: 一意, ユニーク; raw SQL: 生クエリ; toast: トースト;
      dialog: ダイアログ; tooltip: ツールチップ; menu: メニュー; window: ウィンドウ; spinner: スピナー;
      skeleton: スケルトン; loading: ローディング; breakpoint: ブレークポイント, ブレイクポイント;
      responsive: レスポンシブ; dark mode: ダークモード; spacing: 余白, マージン; height: 高さ; font size: 文字サイズ;
      alt text: 代替テキスト; video: 動画; advertisement: 広告; story: ストーリー; storyboard: ストーリーボード;
      widget: ウィジェット; shortcut: ショートカット; focus: フォーカス; spec: スペック;
      regression: リグレッション, 回帰; smoke: スモーク; load test: 負荷テスト, 負荷試験; visual: ビジュアル;
      hyperparameter: ハイパーパラメータ, ハイパーパラメーター; learning rate: 学習率; gradient: 勾配; loss: 損失;
      epoch: エポック; checkpoint: チェックポイント; weights: 重み; optimizer: オプティマイザ;
      cross-validation: 交差検証; missing value: 欠損値; outlier: 外れ値; vector: ベクトル; cell: セル;
      prompt: プロンプト; morphological: 形態素; frame rate: フレームレート; tax: 税, 消費税, 税額; fraction: 端数;
      balance: 残高; partner: 取引先; tenant: テナント; owner: オーナー, 責任者, 所有者; lead: リーダー, リード;
      assistant: アシスタント; author: 作成者, 著者; zero: ゼロ; behavior: 挙動, 振る舞い; compatibility: 互換性, 互換;
      readability: 可読性; algorithm: アルゴリズム; mechanism: 仕組み; category: カテゴリ, 種別;
      best practice: ベストプラクティス; bad example: 悪い例; document: 書; design document: 設計書; scenario: シナリオ;
      stack: スタック; guard: ガード; gate: ゲート; flow: フロー, 流れ; tree: ツリー; profile: プロファイル;
      socket: ソケット; baseline: ベースライン; fallback: フォールバック; command line: コマンドライン;
      schedule: スケジュール; popup: ポップアップ; sandbox: サンドボックス; privacy: プライバシー;
      contrast: コントラスト; granularity: 粒度; purpose: 用途; load: 負荷; camera: カメラ; program: プログラム;
      consistency: 整合性, 一貫性; encryption: 暗号; leak: 漏えい, 漏洩; freeze: フリーズ; technology: 技術;
      serious: 重大; premise: 前提; route: 経路; admin panel: 管理画面; landing page: ランディングページ;
      tutorial: チュートリアル; blog: ブログ; company: 他社, 会社; someone: 誰か; colleague: 同僚;
      lifecycle: ライフサイクル; point: ポイント; entry: エントリ; trouble: トラブル; root cause: 根本原因; photo: 写真;
      many: 多い; serial: シリアル; baud rate: ボーレート; chunk: チャンク; thumbnail: サムネイル; trial: トライアル;
      aspect: 観点; previous line: 上の行, 前の行; end of line: 行末; confirmation dialog: 確認ダイアログ;
      sprite: スプライト; collation: 照合順序; garbled text: 文字化け; end of statement: 文末;
      whether all is well: 問題ないか, 問題がないか, 問題ないこと, 問題がないこと`,
  },
};
