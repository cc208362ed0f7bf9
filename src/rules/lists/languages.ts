// Other languages are read word by word, with no grammar: each entry is "english: spelling, spelling". A word that is
// not listed keeps its own spelling, so two rules in one language can still match on it. "_" marks a word that says
// nothing, and "not ;" a negation that follows what it rejects.

/** A sentence is in the one of these that knows most of its words. */
export const LATIN_LANGUAGES = {
  spanish: `never: nunca, jamás | not: no, ni, evita, evitar, evite, nada de | forbidden: prohibido, prohibida, prohibidos
    | always: siempre, sin excepciones | must: debe, deben, debes, hay que, obligatorio, obligatoria, requerida | only: solo, sólo, únicamente, exclusivamente
    | all: todo, toda, todos, todas, cada | prefer: prefiere, preferir | may: puede, puedes, pueden, también, opcional
    | use: usa, usar, use, uses, usan, usamos, utiliza, utilizar, utilice, utilices, añade, añadas, añadir, agrega, agregues,
    escribe, escribas, escribir, escriben, ejecuta, ejecutes, ejecutar, haz, hagas, hacer, incluye, incluyas, pon, pongas, va, van, gestiona, gestionan,
    configura, crea, crees, crear
    | instead of: en lugar de, en vez de | if: si, cuando | before: antes | after: después | without: sin
    | except: salvo, excepto, excepción, a menos que | because: porque, ya que, por ejemplo | was: era, antiguamente, empezó, usaba, usaban, usábamos
    | and: y, pero | or: o | in: en | with: con | for: para | is: es, son, está, están, ser
    | _: el, la, los, las, un, una, de, del, al, a, se, que, lo, por, como, código, proyecto, archivo, archivos
    | tabs: tabulaciones, tabuladores, tabulador | spaces: espacios | indent: indenta, indentes, indentar, indentación, sangría
    | single quotes: comillas simples | double quotes: comillas dobles | semicolons: punto y coma | line: línea, líneas
    | limit: límite | length: longitud | characters: caracteres, columnas | maximum: máximo, máxima | minimum: mínimo, mínima, al menos
    | coverage: cobertura | port: puerto | seconds: segundos | minutes: minutos | version: versión | test: pruebas, prueba
    | dependency: dependencias, paquetes | install: instalar, instala | manager: gestor | comments: comentarios
    | function: función, funciones | name: nombres, nombre, nombra | language: idioma | build: compilar, compila | message: mensaje, mensajes | reply: responde, respondas, responder, respuestas
    | branch: rama, ramas | default: por defecto, predeterminada | identifier: identificador, identificadores | state: estado
    | route: ruta, rutas | limit: umbral, tamaño | up to: hasta | hours: horas | days: días | english: inglés | spanish: español | production: producción | development: desarrollo | database: base de datos`,
  portuguese: `never: nunca, jamais | not: não, nem, evite, evitar | forbidden: proibido, proibida | always: sempre
    | must: deve, devem, obrigatório | only: apenas, somente, só, exclusivamente | all: todo, toda, todos, todas, cada
    | prefer: prefira | may: pode, podem, também, opcional | use: use, usa, usar, usamos, utilize, utilizar, adicione, escreva,
    escrever, execute, rode, faça, inclua | instead of: em vez de, ao invés de, no lugar de | if: se, quando | before: antes
    | after: depois, após | without: sem | except: exceto, salvo, exceção, a menos que | because: porque, pois, por exemplo
    | was: era, antigamente, usávamos | and: e, mas | or: ou | in: em, no, na, nos, nas | with: com | for: para | is: é, são, ser
    | _: o, a, os, as, um, uma, de, do, da, dos, das, ao, que, por, como, código, projeto, arquivo, arquivos
    | tabs: tabulações, tabulação | spaces: espaços | indent: indente, indentar, indentação, recuo
    | single quotes: aspas simples | double quotes: aspas duplas | semicolons: ponto e vírgula | line: linha, linhas
    | limit: limite | length: comprimento, tamanho | characters: caracteres, colunas | maximum: máximo, máxima, no máximo
    | minimum: mínimo, mínima, pelo menos | coverage: cobertura | port: porta | seconds: segundos | minutes: minutos
    | version: versão | test: testes, teste | dependency: dependências, pacotes | install: instalar, instale
    | manager: gerenciador | comments: comentários | function: função, funções | name: nomes, nome | reply: responda, respostas
    | english: inglês | portuguese: português | production: produção | development: desenvolvimento | database: banco de dados`,
  french: `never: jamais | not: pas, aucun, aucune, ni, évitez, éviter, évite | forbidden: interdit, interdite, interdits
    | always: toujours | must: doit, doivent, devez, il faut, obligatoire | only: uniquement, seulement, exclusivement
    | all: tout, toute, tous, toutes, chaque | prefer: préférez, privilégiez | may: peut, peuvent, pouvez, aussi
    | use: utilisez, utilise, utiliser, utilisons, ajoutez, ajoute, ajouter, écrivez, écris, écrire, lancez, exécutez, faites, mettez
    | instead of: au lieu de, plutôt que | if: si, quand, lorsque | before: avant | after: après | without: sans
    | except: sauf, à moins | because: car, parce que, par exemple | was: était, autrefois, signifie | and: et, mais | or: ou
    | in: dans, en, sur | with: avec | for: pour | is: est, sont, être
    | _: ne, n, l, d, qu, le, la, les, un, une, de, des, du, au, aux, à, que, par, comme, projet, fichier, fichiers
    | tabs: tabulations, tabulation | spaces: espaces | indent: indentez, indente, indenter
    | single quotes: guillemets simples | double quotes: guillemets doubles | semicolons: point virgule, points virgules
    | line: ligne, lignes | length: longueur | characters: caractères, colonnes | maximum: maximale, au plus
    | minimum: minimale, au moins | coverage: couverture | seconds: secondes | dependency: dépendances, paquets
    | install: installer, installez | manager: gestionnaire | comments: commentaires | function: fonction, fonctions
    | name: noms, nom | reply: répondez, réponds, réponses | english: anglais | french: français
    | development: développement | database: base de données`,
  german: `never: nie, niemals | not: nicht, kein, keine, keinen, vermeide, vermeiden | forbidden: verboten | always: immer, stets
    | must: muss, müssen, musst, soll, sollen | only: nur, ausschließlich | all: alle, jede, jeder, jeden, jedes
    | prefer: bevorzuge | may: kann, können, kannst, auch | use: verwende, verwenden, verwendet, benutze, benutzen, nutze, nutzen,
    schreibe, schreiben, geschrieben, führe, ausführen, füge, hinzufügen, setze | instead of: statt, anstatt, anstelle
    | if: wenn, falls | before: vor, bevor | after: nach | without: ohne | except: außer, ausnahme, ersatzweise
    | because: weil, da, denn, zum beispiel | was: früher, wurde | and: und, aber | or: oder | in: im, auf, bei | with: mit
    | for: für, zum, zur | is: ist, sind, wird, werden, sein
    | _: der, die, das, den, dem, des, ein, eine, einen, sie, wir, du, zu, von, als, aus, hinzu, darf, dürfen, bitte, projekt, dateien
    | tabs: tabulatoren | spaces: leerzeichen | indent: einrückung, einrückungen, einrücken, rücke, eingerückt
    | single quotes: einfache anführungszeichen | double quotes: doppelte anführungszeichen | semicolons: semikolons, semikolon
    | line: zeile, zeilen | line length: zeilenlänge | characters: zeichen | maximum: maximal, maximale, höchstens
    | minimum: mindestens | coverage: testabdeckung, abdeckung | seconds: sekunden | minutes: minuten
    | dependency: abhängigkeiten, pakete | install: installieren, installiere | package manager: paketmanager
    | comments: kommentare | function: funktion, funktionen | reply: antworte, antworten | english: englisch | german: deutsch
    | production: produktion | development: entwicklung | database: datenbank`,
};

/** Japanese, Korean and Chinese, whose entries are found inside runs of letters. The longest wins. */
export const CJK_WORDS = `not: ない, ません, ず, 避け, 않, 말 것, 마세요, 마십시오, 마라, 말라, 안 됩, 안 된, 안 돼, 不要, 不得, 不能, 不可, 不准, 不允许,
  不允許, 不, 勿, 请勿, 請勿, 别, 避免 | forbidden: 禁止, 厳禁, 금지, 严禁, 嚴禁, 禁用
  | not ;: ではなく, の代わりに, 대신, 말고, 아니라 | instead of: 而不是, 而非, 代替
  | always: 必ず, 常に, 絶対, 決して, 항상, 반드시, 절대, 始终, 始終, 总是, 總是, 一律, 永远, 永遠, 务必, 務必, 统一, 統一
  | never: 绝不, 絕不, 永不 | must: 必須, なければならない, なければなりません, ください, こと, べき, 해야, 하세요, 필수, 必须, 应该, 應該, 请, 請
  | only: 로만, 으로만, しか使わない, のみ, だけ, 오직, 只能, 只, 仅, 僅 | all: すべて, 全て, 모든, 모두, 전부, 所有, 全部 | prefer: 優先, 推奨, 권장, 优先, 推荐, 建议
  | may: てよい, てもよい, ても良い, 可能, できる, できます, 수 있, 가능, 可以, 也, 不需要, 无需, 不必, 不同
  | use: 使用, 利用, 使, 採用, 書, 記述, 行う, 行い, 設定, 固定, 置く, 配置, 설정, 지정, 짓, 设置, 设为, 放在, 实现, 付け, つけ, 追加, 実行, 사용, 쓴다, 쓰지, 작성, 추가, 실행, 붙, 采用, 用, 编写, 撰寫, 写, 添加, 加, 运行, 执行
  | if: 場合, とき, なら, たら, 경우, 때, 如果, 若, 时, 時 | before: 前に, 전에, 之前, 前 | after: 後, 후에, 之后, 后
  | except: 仅适用, 에만 적용, にのみ適用, 以外, 例外, ただし, 除き, 除く, 제외, 예외, 除非, 除了 | was: 以前, 当初, ました, かつて, でした, ていた, 예전, 이전에는, 했, 曾经, 过去
  | without: なし, 없이 | or: または, 또는, 或 | _: する, します, して, コード, プロジェクト, ファイル, 코드, 프로젝트, 파일, 代码, 项目, 文件, 的, 了, 进行, 個, 个, 为, 是, 在, 中, 都, 要, 来
  | tabs: タブ, 탭, 制表符 | spaces: スペース, 空白, 스페이스, 공백, 空格 | indent: インデント, 字下げ, 들여쓰기, 缩进, 縮排
  | single quotes: シングルクォート, 작은따옴표, 单引号, 單引號 | double quotes: ダブルクォート, 큰따옴표, 双引号, 雙引號
  | semicolons: セミコロン, 세미콜론, 分号, 分號 | line: 行, 줄, 라인, 每行 | limit: 制限, 제한, 限制 | length: 長さ, 길이, 长度, 長度 | characters: 文字, 글자, 字符, 字元
  | maximum: 最大, 以内, 以下, まで, 최대, 이하, 이내, 最多, 不超过, 不得超过, 不能超过, 上限 | minimum: 以上, 最低, 최소, 이상, 至少, 不低于
  | coverage: カバレッジ, 커버리지, 覆盖率, 覆蓋率 | port: ポート, 포트, 端口 | seconds: 秒 | timeout: タイムアウト, 타임아웃, 超时
  | version: バージョン, 버전, 版本 | test: テスト, 테스트, 测试, 測試 | dependency: 依存関係, パッケージ, ライブラリ, 의존성, 패키지, 라이브러리, 依赖, 套件, 包
  | install: インストール, 설치, 安装, 安裝 | manager: マネージャー, マネージャ, 管理, 매니저, 관리자, 관리, 管理器, 管理工具
  | comments: コメント, 주석, 注释, 註解 | function: 関数, 함수, 函数, 函式 | variable: 変数, 변수, 变量 | constant: 定数, 상수, 常量
  | build: ビルド, 빌드, 构建, 编译 | log: ログ, 로깅, 로그, 日志 | tool: ツール, 도구, 工具 | string: 文字列, 문자열, 字符串
  | name: 命名, 名前, 名, 이름 | commit: コミット, 커밋, 提交 | message: メッセージ, 메시지, 信息 | reply: 回答, 応答, 返答, 답변, 응답, 回复, 回覆
  | english: 英語, 영어, 英文, 英语 | japanese: 日本語, 일본어, 日文 | korean: 韓国語, 한국어, 한글 | chinese: 中国語, 중국어, 中文, 简体中文
  | production: 本番, 운영, 프로덕션, 生产环境 | local: ローカル, 로컬, 本地 | development: 開発, 개발, 开发 | database: データベース, 데이터베이스, 数据库
  | lint: リント, 린트 | format: フォーマット, 포맷, 格式化 | state: 状態, 상태, 状态 | request: リクエスト, 요청, 请求 | folder: 目录, ディレクトリ, 디렉터리
  | branch: ブランチ, 브랜치, 分支 | default: デフォルト, 기본, 默认 | threshold: 基準, 기준, 门槛, 阈值 | size: サイズ, 크기, 大小 | retry: リトライ, 재시도, 重试
  | command: コマンド, 명령, 명령어, 命令 | minutes: 分間, 분, 分钟 | hours: 小时 | job: ジョブ | queue: キュー | column: カラム, 컬럼
  | frontend: フロントエンド, 프론트엔드, 前端 | backend: バックエンド, 백엔드, 后端 | unit: 単体, ユニット, 단위, 单元 | integration: 結合, 통합, 集成`;

/** Particles and verb endings, which Korean writes on to the word. */
export const KOREAN_ENDINGS =
  /(?:입니다|에서는|에서|에는|으로|합니다|하세요|한다|하지|하고|할|는다|습니다|니다|세요|은|는|을|를|이|가|의|에|로|와|과|도|만|지|다|것|칸)$/;
