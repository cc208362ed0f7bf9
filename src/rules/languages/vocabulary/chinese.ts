import type { UnspacedLanguage } from "../language.js";

/** Each traditional character of the vocabulary, followed by its simplified form. */
const TRADITIONAL = `
  並并 們们 個个 來来 係系 側侧 備备 傳传 價价 優优 儲储 內内 兩两 冊册 寫写 刪删 別别 則则 創创 劃划 動动 務务 勢势
  匯汇 區区 協协 參参 員员 問问 啟启 單单 嚴严 圍围 國国 圖图 團团 執执 報报 場场 塊块 壞坏 夾夹 實实 審审 寬宽 將将
  專专 尋寻 對对 導导 層层 屬属 帶带 幫帮 幾几 庫库 廢废 張张 強强 彙汇 後后 徑径 從从 復复 態态 應应 戶户 拋抛 採采
  換换 損损 擇择 擊击 擔担 據据 擴扩 敗败 數数 斷断 於于 時时 暫暂 書书 會会 條条 構构 標标 樣样 機机 檔档 檢检 欄栏
  權权 歷历 歸归 決决 沒没 況况 測测 準准 減减 滿满 滾滚 潔洁 為为 無无 現现 環环 產产 畫画 異异 當当 發发 盡尽 儘尽
  監监 確确 碼码 範范 節节 簡简 簽签 籤签 約约 級级 純纯 細细 終终 組组 結结 絕绝 統统 經经 維维 網网 緒绪 線线 編编
  緩缓 縮缩 總总 繼继 續续 繫系 義义 習习 聯联 聲声 職职 腳脚 臨临 與与 舊旧 葉叶 著着 蓋盖 處处 號号 術术 衝冲 補补
  裝装 裡里 裏里 製制 複复 見见 規规 視视 覽览 觸触 訂订 計计 訊讯 記记 訪访 設设 許许 註注 評评 詞词 試试 詢询 話话
  該该 詳详 認认 語语 誤误 說说 調调 請请 論论 證证 識识 譯译 議议 護护 讀读 變变 讓让 負负 責责 費费 資资 賴赖 蹤踪
  軟软 較较 載载 輔辅 輪轮 輯辑 輸输 轉转 這这 連连 進进 運运 過过 達达 遞递 遠远 適适 遲迟 遷迁 選选 遺遗 還还 邊边
  邏逻 釋释 錄录 錯错 鍵键 鎖锁 鏈链 鏡镜 鐘钟 鑰钥 長长 門门 閉闭 開开 間间 關关 陣阵 階阶 際际 隊队 隨随 險险 隱隐
  雙双 雜杂 離离 難难 靜静 韓韩 響响 頁页 項项 順顺 須须 預预 頭头 題题 額额 顏颜 類类 顯显 風风 駝驼 驗验 驅驱 體体
  點点 佈布 併并 僅仅 隻只 麼么 鉤钩 週周 舉举 蟲虫 圓圆 獲获 獨独 稱称 穩稳 競竞 遊游 迴回 雲云 電电 郵邮 錢钱 幣币
  帳账 業业 極极 棄弃 擬拟 敘叙 綴缀 佇伫 薦荐 慣惯 頻频 輕轻 納纳 訓训 練练 鈕钮 針针 憑凭 慮虑 爾尔 貨货 盤盘 彈弹
  廠厂 攔拦 閱阅 繪绘 棧栈 濾滤 捨舍 託托 歡欢 緊紧`;

let simplified: Map<string, string> | undefined;

/** Traditional text is looked up in simplified characters, so Taiwanese terms are listed in those too. */
export const CHINESE: UnspacedLanguage = {
  fold(text) {
    simplified ??= new Map(TRADITIONAL.match(/\S\S/g)?.map((pair) => [pair.charAt(0), pair.charAt(1)]));
    return text.replace(/[\u3400-\u9fff]/g, (character) => simplified?.get(character) ?? character);
  },
  stems: (verb) => [verb],
  words: {
    particle: `of: 的, 之; place: 外, 之外, 以外, 中, 里, 内, 下, 上, 里面, 下面, 之中, 之下;
      : 了, 吧, 地, 等, 们, 即可, 就行, 来, 去, 所`,
    preposition: `place: 在, 于, 当, 到, 至, 入, 进; object: 把, 将; for: 对, 对于, 针对, 给, 为, 关于, 用于;
      to: 向, 往; from: 从, 基于, 自; via: 通过, 透过, 经由, 经过, 借助; means: 以; per: 按, 按照, 根据, 依照; by: 由;
      as: 作为, 成; instead of: 而不是, 而非, 代替, 替代, 取代, 而不用; except: 除了, 除;
      without: 未经, 不带, 不经, 不经过`,
    opener: `if: 如果, 若, 如, 假如, 一旦, 只要, 如需, 如有; when: 每当; only if: 只有, 仅当, 仅在, 只在, 只有在;
      unless: 除非; because: 因为, 由于; so: 所以, 因此, 以便, 以免, 以避免, 以确保, 以防, 以保证, 从而;
      otherwise: 否则; even if: 即使, 即便, 哪怕, 无论, 不管; to: 为了, 才能, 才可以, 才可, 方可; but: 但, 但是, 不过;
      for example: 例如, 比如`,
    closer: `before: 前, 之前; after: 后, 之后, 以后; when: 时, 的时候, 情况下, 的情况下; if: 的话;
      while: 期间, 过程中`,
    mood: `not: 不, 不要, 别, 勿, 请勿, 避免, 不再, 不应, 不应该, 不该, 不建议, 不推荐, 不会;
      not must: 禁止, 严禁, 不得, 不能, 不可, 不可以, 不允许, 不准, 不许, 切勿, 杜绝, 绝不, 决不, 永不, 从不;
      must: 必须, 须, 应, 应该, 应当, 需, 需要, 要, 务必, 一定要, 确保, 强制; may: 可以, 允许, 可;
      can: 能, 能够, 可能, 会; needless: 无需, 不必, 不需要, 无须, 不用再, 没必要; prefer: 优先, 推荐, 建议, 首选, 最好;
      past: 曾, 曾经, 以前, 过去, 原来, 原先, 此前, 早期; passive: 被; : 请, 都, 均, 就, 则, 才, 也, 再, 还`,
    adverb: `always: 始终, 总是, 一律, 永远, 统一, 一定, 绝对, 千万, 全部, 任何时候, 严格, 每次都, 每次;
      only: 只, 仅, 只能, 只允许, 仅限; usually: 通常, 一般; where possible: 尽量, 尽可能;
      if needed: 必要时, 按需, 如有必要; directly: 直接; immediately: 立即, 马上, 立刻; automatically: 自动;
      manually: 手动, 手工; first: 先, 首先, 事先; freely: 随意, 自由, 随时; on your own: 自行, 自己, 主动, 自主;
      explicitly: 显式, 明确; separately: 单独; without asking: 擅自, 无需询问, 无需确认, 不必询问, 不用询问, 不用问,
      不用问我, 无需问我, 不必问我, 未经确认, 不经确认; without approval: 未经批准, 未经同意, 未经允许, 未经许可;
      temporarily: 暂时; as an exception: 例外, 除外; in the future: 未来, 将来;
      one at a time: 逐个, 逐一; all at once: 一次性`,
    conjunction: "and: 和, 与, 及, 以及, 跟; or: 或, 或者; then: 并, 并且, 然后, 且, 同时",
    bound: "at most: 以内, 以下, 之内, 及以下; at least: 以上, 及以上, 或以上, 或更高",
    counter: `characters: 字符, 个字符, 字, 个字, 字元, 个字元, 列; lines: 行; seconds: 秒; minutes: 分钟;
      hours: 小时, 个小时; days: 天; weeks: 周; months: 个月; years: 年; times: 次; levels: 层, 级; spaces: 格;
      : 个, 位, 条, 名, 项, 份`,
    verb: `use: 使用, 用, 采用, 选用, 改用, 利用, 走, 引入; do: 进行, 做; finish: 完成, 结束;
      be: 是, 设为, 定为, 设置为, 固定为; write: 写, 编写, 书写, 撰写, 写成, 写上, 手写, 写入;
      add: 添加, 加, 加上, 增加, 加入, 带, 带上, 附上, 补充, 标注; create: 创建, 新建, 建立, 切出, 拉出;
      delete: 删除, 删, 删掉, 移除, 去掉, 清除; edit: 修改, 改, 编辑, 改动, 动; change: 更改; run: 运行, 执行, 跑, 启动;
      put: 放, 放置, 存放; leave: 留, 留下; keep: 保持, 保留, 控制; commit: 纳入版本控制, 加入版本控制, 入库;
      include: 纳入, 含, 包含, 包括; have: 有, 具有; lack: 没有, 缺少; follow: 遵循, 遵守, 符合;
      exceed: 超过, 超出, 多于, 大于, 高于; be under: 低于, 少于, 小于; reach: 达到; return: 返回, 回传;
      throw: 抛出, 抛; catch: 捕获; swallow: 吞掉; call: 调用, 呼叫; store: 保存, 储存, 存; ask: 询问, 问, 提问;
      ask for confirmation: 征求确认, 请求确认, 向用户确认, 与用户确认, 和用户确认, 跟用户确认, 等待确认;
      ask for approval: 征得同意, 征得用户同意, 获得批准, 征求同意, 征求用户同意, 获得用户批准, 获得用户同意;
      reply: 回复, 回答, 回覆, 答复, 回应; communicate: 沟通, 交流; get: 获得, 得到, 征得, 征求;
      fetch: 获取, 拉取, 取得; send: 发送, 发起, 发; skip: 跳过, 绕过; omit: 省略; ignore: 忽略, 忽视;
      enable: 启用, 开启; disable: 禁用, 关闭; split: 拆分, 拆, 分离; wrap: 包装, 封装, 包裹; expose: 暴露, 泄露;
      hardcode: 硬编码, 写死; print: 打印; read: 读取, 阅读, 读; open: 打开; wait: 等待; stop: 停止; start: 开始;
      move: 移动; copy: 复制; replace: 替换; convert: 转换; provide: 提供; support: 支持, 支援; specify: 指定, 注明;
      pin: 锁定, 固定; extend: 继承; pass: 传递, 传入; assume: 猜测, 假设; show: 显示, 展示; mix: 混用; reuse: 复用;
      see: 查看, 参考, 参见, 见; represent: 表示; listen: 监听; appear: 出现; encounter: 遇到; exist: 存在;
      regenerate: 重新生成; restart: 重启; overwrite: 覆盖; rewrite: 重写; continue: 继续; know: 知道; choose: 选;
      draw: 绘制; extract: 提取, 抽取; increase: 提高; reduce: 减少, 降低; discard: 丢弃; try: 尝试; forget: 忘记;
      insert: 插入; delegate: 交给, 委托; accept: 接受, 接收; reject: 拒绝; prevent: 防止; round: 四舍五入;
      satisfy: 满足; switch: 切换; submit: 提; organize: 组织; build: 搭建; rely on: 依靠; abandon: 弃用, 废弃;
      concatenate: 拼接; notify: 通知; tell: 告知; occur: 发生`,
    action: `require: 要求; commit: 提交; push: 推送, 推; force-push: 强制推送, 强推; merge: 合并, 合入; rebase: 变基;
      squash: 压缩; deploy: 部署; publish: 发布; build: 构建, 建置, 打包; compile: 编译; test: 测试; install: 安装;
      review: 审查, 评审, 审核; check: 检查; confirm: 确认; validate: 校验, 验证; format: 格式化; manage: 管理;
      handle: 处理; store: 存储; define: 定义; declare: 声明, 宣告; set: 设置, 设定; limit: 限制; explain: 解释, 说明;
      approve: 批准, 同意, 审批; report: 报告, 汇报, 上报; summarize: 总结; translate: 翻译; log: 记录; output: 输出;
      import: 导入, 汇入; export: 导出, 汇出; mock: 模拟; inject: 注入; serialize: 序列化; parse: 解析;
      cache: 缓存, 快取; retry: 重试; access: 访问, 存取; refactor: 重构; sort: 排序; update: 更新;
      generate: 生成, 产生; fail: 失败; encrypt: 加密; hash: 哈希; mask: 脱敏; upgrade: 升级; rollback: 回滚;
      reset: 重置; query: 查询; search: 搜索; connect: 连接; render: 渲染; name: 命名; develop: 开发; expire: 过期;
      reference: 引用; compare: 比较; calculate: 计算; sign: 签名; debug: 调试, 除错; optimize: 优化; upload: 上传;
      load: 加载; clean up: 清理; nest: 嵌套; indent: 缩进, 缩排; fix: 修复, 解决; paginate: 分页; detect: 识别, 检测;
      analyze: 分析; initialize: 初始化; map: 映射; integrate: 集成; monitor: 监控; scan: 扫描; decide: 判断, 决定;
      protect: 保护; list: 列出; exclude: 排除; duplicate: 重复; adjust: 调整; maintain: 维护; register: 注册;
      download: 下载; select: 选择; assign: 赋值; rename: 重命名; communicate: 通信; start: 开头; end: 结尾;
      implement: 实现, 实作; train: 训练; predict: 预测; infer: 推理, 推断; evaluate: 评估; normalize: 归一化;
      preprocess: 预处理; visualize: 可视化; aggregate: 统计, 聚合; filter: 过滤; authorize: 授权; automate: 自动化;
      restore: 恢复; cancel: 取消; escape: 转义; lock: 加锁; schedule: 调度; subscribe: 订阅; comment out: 注释掉;
      deserialize: 反序列化; internationalize: 国际化; log in: 登录; release: 释放, 上线; allocate: 分配`,
    noun: `all: 所有, 一切, 整个, 全量, 完整; any: 任何; each: 每个, 每, 各, 每一个, 每条; new: 新, 新增;
      existing: 现有, 已有; other: 其他, 其它, 别的; this: 本, 此, 该, 这个, 这些; same: 同一, 相同, 同一个, 同级;
      single: 单个, 单一; a: 一个; 1: 一, 一名, 一位; 2: 两, 两个, 两名, 两位, 二; 3: 三, 三个; 4: 四, 四个;
      multiple: 多个; at most: 最多, 最大, 上限, 最长, 至多; at least: 至少, 最少, 最低, 最小; default: 默认, 预设;
      legacy: 遗留; old: 旧, 老; unused: 未使用, 无用; generated: 自动生成, 自动产生; public: 公共, 公开, 公有, 对外;
      private: 私有; internal: 内部; external: 外部, 第三方; global: 全局, 全域; local: 本地, 局部, 本机;
      shared: 共享, 通用; real: 真实; small: 小; large: 大, 大型; complex: 复杂; simple: 简单; long: 长;
      short: 简短, 简洁; detailed: 详细; related: 相关, 相应的; unrelated: 无关; sensitive: 敏感; temporary: 临时;
      static: 静态; dynamic: 动态; async: 异步, 非同步; synchronous: 同步; absolute path: 绝对路径;
      absolute import: 绝对导入; relative: 相对; standard: 标准; custom: 自定义; empty: 空; latest: 最新;
      current: 当前, 目前; immutable: 不可变; unclear: 不确定, 不清楚, 不明确, 模糊; end: 末尾; native: 原生; raw: 原始;
      already: 已, 已经; necessary: 必要; unnecessary: 不必要; different: 不同; corresponding: 对应, 相应;
      English: 英文, 英语; Chinese: 中文, 汉语; simplified Chinese: 简体中文; traditional Chinese: 繁体中文, 正体中文;
      Japanese: 日文, 日语; Korean: 韩文, 韩语; language: 语言; code: 代码, 程式码, 源码, 源代码; file: 文件, 档案, 档;
      folder: 目录, 文件夹, 资料夹; path: 路径; project: 项目, 专案, 工程; repository: 仓库, 代码库, 版本库, 储存库;
      version control: 版本控制; package: 包, 套件; package manager: 包管理器, 包管理工具, 套件管理器, 套件管理工具;
      module: 模块, 模组; library: 库, 函式库; framework: 框架; dependency: 依赖, 依赖项, 依赖包, 相依套件; tool: 工具;
      version: 版本; command: 命令, 指令; script: 脚本; configuration: 配置; environment: 环境;
      environment variable: 环境变量, 环境变数; production: 生产, 线上, 正式环境; staging: 预发; server: 服务器, 伺服器;
      dev server: 开发服务器; client: 客户端; frontend: 前端; backend: 后端, 服务端; app: 应用, 应用程式, 程序;
      mobile: 移动端; mini program: 小程序; service: 服务; controller: 控制器; layer: 层; persistence layer: 持久层;
      domain: 领域; entity: 实体; model: 模型; view: 视图; page: 页面; ui: 界面, 介面; component: 组件, 元件;
      function component: 函数式组件; function: 函数, 函式; arrow function: 箭头函数, 箭头函式; method: 方法;
      class: 类, 类别; interface: 接口; type: 类型, 型别; type hint: 类型注解, 类型提示, 类型标注, 型别注解;
      return type: 返回类型, 返回值类型; return value: 返回值; variable: 变量, 变数; constant: 常量, 常数;
      field: 字段, 栏位; property: 属性; parameter: 参数; constructor: 构造函数, 构造器;
      constructor injection: 构造器注入, 构造函数注入; field injection: 字段注入; dependency injection: 依赖注入;
      object: 对象, 物件; array: 数组, 阵列; list: 列表; string: 字符串, 字串; number: 数字, 号, 编号, 数值;
      integer: 整数; float: 浮点数; value: 值; key: 键, 关键; enum: 枚举; annotation: 注解; hook: 钩子; state: 状态;
      state management: 状态管理; event: 事件; logic: 逻辑; business: 业务; Composition API: 组合式;
      Options API: 选项式; name: 名, 名称, 名字; named: 具名; named export: 命名导出; identifier: 标识符; prefix: 前缀;
      suffix: 后缀; abbreviation: 缩写; pinyin: 拼音; camelCase: 驼峰, 小驼峰, 驼峰式; PascalCase: 大驼峰, 帕斯卡;
      snake_case: 蛇形, 下划线命名; kebab-case: 短横线, 中划线; uppercase: 大写; lowercase: 小写; plural: 复数;
      singular: 单数; underscore: 下划线, 底线; hyphen: 连字符; spaces: 空格; tabs: 制表符; semicolon: 分号;
      single quotes: 单引号; double quotes: 双引号; brace: 大括号, 花括号; comma: 逗号; trailing comma: 尾随逗号;
      trailing period: 句号; line: 行, 单行; length: 长度, 行数; line length: 行宽, 行长; size: 大小; depth: 深度;
      character: 字符, 字元; newline: 换行; emoji: 表情, 表情符号; statement: 语句; comment: 注释, 批注;
      documentation: 文档, 说明文件; docstring: 文档字符串, 文档注释; changelog: 变更日志, 更新日志;
      message: 消息, 讯息, 信息; commit message: 提交信息, 提交消息, 提交说明, 提交讯息; subject: 标题; body: 正文;
      text: 文本, 文案, 文字; imperative: 祈使句; format: 格式; style: 风格, 样式, 方式; inline: 内联, 行内;
      description: 描述; Conventional Commits: 约定式提交; branch: 分支; main branch: 主分支, 主干; feature: 功能, 特性;
      pull request: 合并请求, 拉取请求; ticket: 工单; tag: 标签; history: 历史; draft: 草稿; remote: 远程, 远端;
      conflict: 冲突; lockfile: 锁文件; change: 变更; plan: 计划, 方案; task: 任务; operation: 操作; unit: 单元, 单位;
      unit test: 单测, 单元测试; integration test: 集成测试, 整合测试; e2e test: 端到端测试; snapshot test: 快照测试;
      coverage: 覆盖率; case: 用例; assertion: 断言; log: 日志; level: 级别; error: 错误; exception: 异常;
      warning: 警告; stack trace: 堆栈; result: 结果; database: 数据库, 资料库; data: 数据, 资料; table: 表, 资料表;
      column: 列; index: 索引; migration: 迁移; transaction: 事务; primary key: 主键; foreign key: 外键;
      constraint: 约束; stored procedure: 存储过程; soft delete: 软删除, 逻辑删除; hard delete: 物理删除, 硬删除;
      auto-increment: 自增; endpoint: 端点; route: 路由; request: 请求; response: 响应; header: 请求头; status: 状态码;
      port: 端口, 连接埠; timeout: 超时, 超时时间, 逾时; network: 网络, 网路; token: 令牌; session: 会话;
      password: 密码; secret: 密钥, 金钥, 凭证, 凭据; personal data: 个人信息; authentication: 认证, 鉴权;
      permission: 权限; security: 安全; input: 输入; date: 日期; time: 时间; timestamp: 时间戳; timezone: 时区;
      lifetime: 有效期, 过期时间; money: 金额; count: 次数, 数量; cursor: 游标; image: 图片, 镜像; icon: 图标;
      color: 颜色; form: 表单; button: 按钮; container: 容器; queue: 队列; thread: 线程; coroutine: 协程;
      callback: 回调; audit: 审计; loop: 循环; ternary: 三元运算符, 三元表达式; magic number: 魔法数字, 魔法值;
      wildcard: 通配符; singleton: 单例; recursion: 递归; reflection: 反射; backward compatibility: 向后兼容, 向下兼容;
      license: 许可证; copyright: 版权; alias: 别名; extension: 扩展名; root folder: 根目录; structure: 结构;
      architecture: 架构; pattern: 模式; performance: 性能; template: 模板; design: 设计; plugin: 插件; system: 系统;
      user: 用户, 使用者, 我; human: 人工, 人类, 人; we: 我们; you: 你; it: 它; agent: 代理, 智能体; bot: 机器人;
      maintainer: 维护者, 负责人; admin: 管理员, 后台; team: 团队; developer: 开发者; payment: 支付; order: 订单, 顺序;
      email: 邮件; requirement: 需求; content: 内容; problem: 问题; reason: 原因; phase: 阶段; core: 核心; step: 步骤;
      link: 链接; entry point: 入口; syntax: 语法; primary: 主要; layout: 布局; scope: 作用域, 范围; read-only: 只读;
      optional: 可选; available: 可用; readability: 可读性; whether: 是否; target: 目标; context: 上下文;
      strategy: 策略; breaking: 破坏性; element: 元素; middleware: 中间件; decorator: 装饰器; resource: 资源;
      instance: 实例; memory: 内存; browser: 浏览器; virtual environment: 虚拟环境; keyword: 关键字; expression: 表达式;
      generic: 泛型; utility: 工具类; message queue: 消息队列; summary: 摘要; invariant: 不变; difference: 区别;
      special: 特别, 特殊; respectively: 分别; affected: 受影响; first line: 首行; rule: 规则, 原则;
      convention: 规范, 约定; guideline: 指南; overview: 概述, 概览; coding: 编码; workflow: 工作流, 流程;
      tech stack: 技术栈; important: 重要; note: 注意, 注意事项, 备注; example: 示例, 例子, 范例;
      bad example: 反例, 错误示例; good: 正确; anti-pattern: 反模式; forbidden: 禁止事项, 禁止行为;
      troubleshooting: 故障排除, 常见问题; background: 背景; : 事项, 其, 一下, 命名法, 形式, 工作; web: 网页;
      real-time: 实时; mutable: 可变; dataset: 数据集; notebook: 笔记本; weights: 权重; seed: 种子; experiment: 实验;
      pipeline: 流水线; batch: 批量, 批次; metric: 指标; chart: 图表; dashboard: 仪表盘; cluster: 集群;
      infrastructure: 基础设施; process: 进程; artifact: 产物; binary: 二进制; font: 字体; theme: 主题; animation: 动画;
      navigation: 导航; modal: 弹窗; selector: 选择器; factory: 工厂; pointer: 指针; macro: 宏; struct: 结构体;
      boolean: 布尔; decimals: 小数; price: 价格; currency: 货币; member: 成员; product: 商品, 产品;
      phone number: 手机号; address: 地址; console: 控制台; terminal: 终端; flag: 开关; screenshot: 截图;
      runtime: 运行时; concurrency: 并发; parallel: 并行; pool: 池; interval: 间隔; complexity: 复杂度; top: 顶部, 头部;
      parent: 父; sub: 子; milliseconds: 毫秒; local time: 北京时间, 本地时间; plain text: 明文, 纯文本;
      structured: 结构化; cost: 费用, 成本; effect: 作用; side effect: 副作用; purpose: 用途; usage: 用法;
      trigger: 触发器; microservice: 微服务; gateway: 网关; account: 账号, 账户; official: 官方;
      static analysis: 静态分析; type check: 类型检查; union: 联合; interceptor: 拦截器; certificate: 证书;
      replica: 副本; namespace: 命名空间; health check: 健康检查; channel: 通道; protocol: 协议; extra: 额外;
      rate limit: 限流; scheduled: 定时; lazy loading: 懒加载, 延迟加载; interrupt: 中断; intermediate: 中间;
      center: 中心; upstream: 上游; downstream: 下游; built-in: 内置; kernel: 内核; host: 上位机, 主机; game: 游戏;
      engine: 引擎; texture: 纹理, 贴图; scene: 场景; physics: 物理; hardware: 硬件; firmware: 固件; driver: 驱动;
      sensor: 传感器; desktop: 桌面; platform: 平台; lock: 锁;
      exact: 精确, 确切; range: 版本范围, 区间; primary database: 主库, 主数据库; monolith: 单体;
      optimistic locking: 乐观锁; pessimistic locking: 悲观锁; exponential backoff: 指数退避; polling: 轮询;
      subquery: 子查询; table-driven: 表驱动, 表格驱动; atomic: 原子; reasonable: 合理; cart: 购物车;
      inventory: 库存; refund: 退款; invoice: 发票`,
  },
};
