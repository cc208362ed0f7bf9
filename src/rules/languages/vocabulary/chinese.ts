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
  廠厂 攔拦 閱阅 繪绘 棧栈 濾滤 捨舍 託托 歡欢 緊紧 給给 寧宁 傾倾 勵励 膽胆 親亲 擺摆 貼贴 銷销 糾纠 諮咨 殺杀 潰溃
  凍冻 綁绑 燒烧 虛虚 講讲 亂乱 掛挂 壓压 診诊 熱热 陰阴 礙碍 貢贡 獻献 饋馈 偽伪 樁桩 閒闲 餘余 冪幂 衛卫 閾阈 綠绿
  藍蓝 遙遥 飛飞 釘钉 樹树 質质 學学 倉仓 幀帧 賬账 稅税 廣广 紅红 踐践 種种 漢汉 歲岁 擁拥 攜携 啓启 佔占 靈灵 顆颗`;

let simplified: Map<string, string> | undefined;

/** Traditional text is looked up in simplified characters, so Taiwanese terms are listed in those too. */
export const CHINESE: UnspacedLanguage = {
  fold(text) {
    simplified ??= new Map(TRADITIONAL.match(/\S\S/g)?.map((pair) => [pair.charAt(0), pair.charAt(1)]));
    return text.replace(/[\u3400-\u9fff]/g, (character) => simplified?.get(character) ?? character);
  },
  hasListComma: true,
  stems: (verb) => [verb],
  words: {
    particle: `of: 的, 之; place: 中, 里, 内, 下, 上, 里面, 下面, 之中, 之下, 当中, 内部的, 里边, 上面,
      目录里; : 了, 吧, 地, 等, 们, 即可, 就行, 来, 去, 所, 完, 掉, 好, 过, 着, 啊, 哦, 呢, 就好, 就可以, 起来, 出来,
      进去, 之类, 等等; between: 之间, 间; then: 就, 则, 便; all: 都`,
    preposition: `place: 在, 于, 当, 到, 至, 入, 进; object: 把, 将; for: 对, 对于, 针对, 给, 关于, 用于, 面向, 供;
      to: 向, 往; from: 从, 基于, 自, 来自; via: 通过, 透过, 经由, 经过, 借助; means: 以;
      per: 按, 按照, 根据, 依照, 依据, 参照; by: 由; as: 作为, 成;
      instead of: 而不是, 而非, 代替, 替代, 取代, 而不用, 而不要用, 不是; except: 除了, 除;
      without: 未经, 不带, 不经, 不经过, 无; being: 为; outside: 在此之外; like: 像, 类似, 如同; with: 配合, 连同, 随;
      for each: 逐`,
    opener: `if: 如果, 若, 如, 假如, 一旦, 只要, 如需, 如有, 要是, 倘若, 假设说, 凡是, 如遇, 若有, 若需;
      when: 每当, 每逢; only if: 只有, 仅当, 只有在, 当且仅当; unless: 除非; because: 因为, 由于, 鉴于, 毕竟;
      so: 所以, 因此, 以便, 以确保, 以保证, 从而, 这样, 免得, 为的是; otherwise: 否则;
      even if: 即使, 即便, 哪怕, 无论, 不管, 就算, 即使是, 不论; to: 为了, 才能, 才可以, 才可, 方可;
      but: 但, 但是, 不过; for example: 例如, 比如, 譬如, 诸如; to avoid: 以避免, 以免, 以防, 为了避免, 为避免,
      为了防止, 为防止, 以防止, 可以避免, 能避免, 能够避免, 可避免, 从而避免, 这样可以避免, 来避免`,
    closer: `before: 前, 之前, 以前先; after: 后, 之后, 以后, 完后, 完之后;
      when: 时, 的时候, 情况下, 的情况下, 时候, 场景下, 之际; if: 的话; while: 期间, 过程中; until: 为止`,
    mood: `not: 不, 避免, 不再, 不建议, 不推荐, 不会, 不准备, 不宜, 不应当, 不必要地, 不接受, 不鼓励, 拒绝使用, 切忌,
      忌, 不支持, 不打算; not must: 禁止, 严禁, 不得, 不能, 不可, 不可以, 不允许, 不准, 不许, 切勿, 杜绝, 绝不, 决不,
      永不, 从不, 不可以再, 禁用掉, 绝不能, 绝不可, 绝不要, 决不能, 千万别, 千万不要, 不被允许, 严格禁止, 万万不可,
      从来不; must: 必须, 须, 应, 应该, 应当, 需, 需要, 要, 务必, 一定要, 确保, 强制, 必需, 一定得, 得要, 记得, 别忘了,
      不要忘记, 保证, 请务必, 必填, 须要, 不能不, 不得不, 不可不, 不可以不; may: 可以, 允许, 可, 尽管, 准许, 可接受;
      can: 能, 能够, 可能, 会; needless: 无需, 不必, 不需要, 无须, 不用再, 没必要, 不强制, 不要求, 不用特意, 没有必要,
      不是必须的, 非必须, 不一定要, 不是所有, 并非所有, 不是每个, 并非每个, 不一定, 未必, 可以不, 允许不; prefer: 优先,
      推荐, 建议, 首选, 最好, 倾向于, 倾向, 偏好, 鼓励, 宁可, 宜; past: 曾, 曾经, 以前, 过去, 原来, 原先, 此前, 早期,
      当初, 之前曾, 去年, 上个月, 上周, 当时, 最初, 原本, 历史上, 那时, 一度, 上次, 上回, 曾因, 前年, 已经从, 已从;
      passive: 被; : 请, 均, 也, 还, 仍, 仍然, 依然, 亦, 皆, 又, 一样, 同样, 也一样, 适当, 正常地, 真的, 其实;
      habit: 正在, 还在, 仍在; not order: 不要, 别, 勿, 请勿, 不应, 不应该, 不该, 不要再, 别再`,
    adverb: `always: 始终, 总是, 一律, 永远, 统一, 一定, 绝对, 千万, 全部, 任何时候, 严格, 每次都, 每次, 任何情况下,
      在任何情况下, 无论如何, 一概, 时刻, 全程, 一直, 从头到尾, 全都, 无一例外, 毫无例外; only: 只, 仅, 只能, 只允许,
      仅限, 唯一地, 只准, 只可, 仅能, 只许, 仅可, 才; usually: 通常, 一般, 原则上, 经常, 往往, 大多, 日常;
      where possible: 尽量, 尽可能, 尽力, 能不用就, 如有可能, 有条件的话;
      if needed: 必要时, 按需, 如有必要, 需要时, 视情况, 酌情, 根据需要; directly: 直接; immediately: 立即, 马上, 立刻,
      当场, 随即, 及时, 第一时间, 尽快, 即刻, 立马; automatically: 自动; manually: 手动, 手工;
      first: 先, 首先, 事先, 提前, 预先, 事前; freely: 随意, 自由, 随时, 放心, 大胆, 任意地, 随便;
      on your own: 自行, 自己, 主动, 自主, 顺手, 顺便, 亲自; explicitly: 显式, 明确;
      separately: 单独, 分开, 另行, 分别, 另外, 各自; without asking: 擅自, 无需询问, 无需确认, 不必询问, 不用询问,
      不用问, 不用问我, 无需问我, 不必问我, 未经确认, 不经确认, 不必请示, 无需请示, 不用请示, 不用确认, 不必确认,
      不需要确认, 不需要询问, 无须询问, 无须确认, 不必问, 无需问, 不必先问, 私自, 未经询问, 未经用户确认, 未经我确认,
      无需征求同意, 无需等待确认, 不必征求意见, 无需征得同意, 不必等确认, 不用等确认, 无需事先询问, 不用打招呼,
      无需用户确认; without approval: 未经批准, 未经同意, 未经允许, 未经许可, 未经用户同意, 未经用户批准, 未经用户允许,
      未经用户许可, 未经我同意, 未经我允许, 未经授权, 未经审批, 未经明确同意, 未经明确许可, 未经明确授权,
      未经用户明确同意, 无需审批, 无需批准, 不经审批, 未获批准, 未经要求, 未经用户要求;
      temporarily: 暂时, 暂且, 临时性地; as an exception: 例外, 除外, 外, 之外, 以外; in the future: 未来, 将来, 今后可能, 日后;
      one at a time: 逐个, 逐一, 一个个, 一个一个, 逐条, 依次, 挨个; all at once: 一次性, 一口气;
      together: 一起, 一并, 一同; afterwards: 事后, 稍后, 随后, 最后再; silently: 静默, 悄悄, 默默;
      briefly: 简要, 简明扼要; in detail: 详尽; already: 现已; regularly: 定期; gradually: 逐步; again: 再次, 重新;
      daily: 每天, 每日; weekly: 每周; by default: 默认情况下, 缺省情况下; in order: 按顺序;
      alphabetically: 按字母顺序, 按字母序, 按字母; now: 现在, 如今, 现阶段; midway: 中途; without review: 无需评审,
      无需审查, 无需审核, 未经评审, 未经审查, 未经审核`,
    conjunction: `and: 和, 与, 及, 以及, 跟; or: 或, 或者, 还是, 或是;
      then: 并, 并且, 然后, 且, 同时, 接着, 而且, 而是, 然后再, 再`,
    bound: `at most: 以内, 以下, 之内, 及以下, 为上限, 封顶, 或以下, 或更少;
      at least: 以上, 及以上, 或以上, 或更高, 起步, 及更高`,
    counter: `characters: 字符, 个字符, 字, 个字, 字元, 个字元, 列; lines: 行; seconds: 秒, 秒钟; minutes: 分钟;
      hours: 小时, 个小时; days: 天; weeks: 周, 个星期, 星期; months: 个月; years: 年; times: 次, 遍, 回;
      levels: 层, 级; spaces: 格; : 个, 位, 条, 名, 项, 份, 张, 种, 台, 款, 篇, 轮, 件, 人, 号; o'clock: 点, 点钟;
      fold: 折; milliseconds: 毫秒; pixels: 像素; words: 个单词, 个词; sentences: 句, 句话; items: 条记录; yuan: 元`,
    verb: `use: 使用, 用, 采用, 选用, 改用, 利用, 走, 引入, 沿用, 选择使用, 接入, 运用, 套用, 用到, 借用, 改为使用,
      用上, 採用; do: 进行, 做; finish: 完成, 结束; be: 是, 设为, 定为, 设置为, 固定为, 默认为, 限定为, 保持为, 即为,
      等于, 定在, 固定在, 定于, 正是, 就是; write: 写, 编写, 书写, 撰写, 写成, 写上, 手写, 写入, 起草, 写出, 写明, 填写,
      写下, 写好; add: 添加, 加, 加上, 增加, 加入, 带, 带上, 附上, 补充, 标注, 打, 打上, 附带, 附加, 追加, 补, 补上,
      补全, 加注, 携带, 标上, 配上, 添; create: 创建, 新建, 建立, 切出, 拉出, 建, 开, 新开, 另建, 造, 制作;
      delete: 删除, 删, 删掉, 移除, 去掉, 清除, 清空, 剔除, 销毁, 删去, 抹掉, 移出, 去除, 卸载; edit: 修改, 改, 编辑,
      改动, 动, 碰, 触碰, 改写, 手改, 变动, 篡改, 动到; change: 更改;
      run: 运行, 执行, 跑, 启动, 运作, 跑通, 拉起, 起动, 触发, 重跑; put: 放, 放置, 存放, 放入, 放进, 置于, 摆放, 塞,
      塞进, 安放, 贴, 粘贴, 集中; leave: 留, 留下; keep: 保持, 保留, 维持, 留存, 保有, 留着;
      commit: 纳入版本控制, 加入版本控制, 入库; include: 纳入, 含, 包含, 包括;
      have: 有, 具有, 拥有, 带有, 配有, 具备, 持有, 附有; lack: 没有, 缺少, 缺失, 缺乏, 缺;
      follow: 遵循, 遵守, 符合, 依循, 遵照, 对齐; exceed: 超过, 超出, 多于, 大于, 高于, 晚于, 长于;
      be under: 低于, 少于, 小于; reach: 达到; return: 返回, 回传, 传回, 响应为;
      throw: 抛出, 抛, 丢出, 上抛, 往上抛, 向上抛出; catch: 捕获, 捕捉, 拦截, 接住; swallow: 吞掉, 吞, 吞没, 吃掉;
      call: 调用, 呼叫, 调, 调起, 称呼; store: 保存, 储存, 存, 存入, 落库, 持久化, 落盘; ask: 询问, 问, 提问, 请示,
      追问, 反问, 咨询, 问清楚, 问清, 澄清, 确认清楚, 停下来询问, 停下来问; ask for confirmation: 征求确认, 请求确认,
      向用户确认, 与用户确认, 和用户确认, 跟用户确认, 等待确认, 找我确认, 跟我确认, 和我确认, 向我确认, 与我确认,
      得到确认, 获得确认, 等用户确认, 等我确认, 等待用户确认, 让用户确认, 经用户确认, 得到用户确认, 征得确认;
      ask for approval: 征得同意, 征得用户同意, 获得批准, 征求同意, 征求用户同意, 获得用户批准, 获得用户同意, 取得同意,
      得到批准, 获得许可, 得到同意, 获得同意, 获得授权, 取得授权, 征得许可, 申请批准, 等待批准, 征得我的同意,
      获得明确批准, 得到许可, 经过批准, 经过审批, 经用户同意, 取得许可, 征求许可, 征求意见;
      reply: 回复, 回答, 回覆, 答复, 回应, 作答, 答; communicate: 沟通, 交流;
      get: 获得, 得到, 征得, 征求, 拿, 拿到, 取, 收到; fetch: 获取, 拉取, 取得, 拉, 抓取;
      send: 发送, 发起, 发, 发出, 收发, 投递, 寄; skip: 跳过, 绕过, 略过, 绕开, 跳, 省去, 省掉; omit: 省略, 遗漏, 漏掉;
      ignore: 忽略, 忽视; enable: 启用, 开启, 打开着, 激活, 启用了; disable: 禁用, 关闭, 关掉, 停用, 屏蔽, 关;
      split: 拆分, 拆, 分离, 拆开, 分割, 划分, 切分, 分隔, 隔开, 拆解, 分解;
      wrap: 包装, 封装, 包裹, 包一层, 包住, 包起来; expose: 暴露, 泄露, 泄漏, 透露, 外泄; hardcode: 硬编码, 写死;
      print: 打印, 打出; read: 读取, 阅读, 读, 通读, 读一遍, 查阅; open: 打开; wait: 等待, 等到, 等候;
      stop: 停止, 停下, 停下来, 暂停, 中止, 停; start: 开始, 动手, 着手, 开工; move: 移动, 移到, 挪, 搬, 移;
      copy: 复制, 拷贝, 照搬, 复制粘贴, 抄; replace: 替换, 换, 更换; convert: 转换; provide: 提供, 给出, 附;
      support: 支持, 支援; specify: 指定, 注明, 写清, 写清楚, 标明, 指明; pin: 锁定, 固定; pass: 传递, 传入, 传, 透传;
      assume: 猜测, 假设, 猜, 推测, 臆测, 假定; show: 显示, 展示, 呈现, 弹出, 展现; mix: 混用; reuse: 复用;
      see: 查看, 参考, 参见, 见, 看, 看看; represent: 表示; listen: 监听; appear: 出现; encounter: 遇到; exist: 存在;
      regenerate: 重新生成; restart: 重启; overwrite: 覆盖; rewrite: 重写; continue: 继续; know: 知道; choose: 选;
      draw: 绘制; extract: 提取, 抽取, 抽, 抽离, 抽出; increase: 提高, 调高, 调大, 增大, 加大, 提升, 放宽;
      reduce: 减少, 降低, 调低, 调小, 缩短, 减小, 精简, 缩小; discard: 丢弃, 舍弃, 抛弃, 扔掉; try: 尝试; forget: 忘记;
      insert: 插入; delegate: 委托; accept: 接受, 接收; reject: 拒绝, 退回, 打回; prevent: 防止; round: 四舍五入;
      satisfy: 满足; switch: 切换; submit: 提; organize: 组织; build: 搭建; rely on: 依靠; abandon: 弃用, 废弃;
      concatenate: 拼接, 拼; notify: 通知; tell: 告知, 告诉; occur: 发生;
      set to: 调为, 调整为, 配置为, 设成, 设置成, 置为, 设定为; write as: 写作, 写为;
      name as: 命名为, 取名为, 起名为, 命名成; mark as: 标记为, 标为, 标注为; declare as: 声明为, 宣告为;
      define as: 定义为, 定义成; treat as: 视为, 当作, 当成, 看作, 视作; convert to: 转为, 转成, 转换为, 转换成;
      change to: 改为, 改成, 换成; store as: 存为, 保存为, 存储为, 存成; leave to: 交给, 留给, 交由;
      send to: 发给, 发送给, 发往; return to: 返回给; expose to: 暴露给; split to: 拆成, 拆分为, 拆分成, 分成;
      fix: 修, 修掉, 修正, 纠正, 修好, 修补; kill: 杀掉, 杀死, 终止, 杀; check: 查, 核对, 核实, 排查;
      find: 发现, 查找, 找, 找到, 寻找, 查出; collect: 收集, 采集; gather: 汇总, 归集; combine: 组装, 整合, 结合, 合成;
      distinguish: 区分; handle: 负责, 承担, 接管; cause: 导致, 造成, 引起, 引发; hide: 隐藏, 藏, 遮盖, 掩盖;
      mark: 标出; expire: 失效, 作废, 到期; fail: 出错, 报错, 挂了, 不通过; crash: 崩溃, 宕机; disappear: 消失;
      close: 关单; apologize: 道歉, 致歉; revert: 撤销, 回退, 还原, 撤回; amend: 修订; stage: 暂存; approve: 放行;
      assign: 指派, 分派; trust: 信任, 相信; understand: 理解, 了解, 明白, 搞清楚, 弄清; consider: 考虑;
      discuss: 讨论, 商量; propose: 提出, 提议; truncate: 截断; round down: 向下取整, 舍去; round up: 向上取整;
      freeze: 冻结; unlock: 解锁; bind: 绑定; refresh: 刷新; redirect: 跳转, 重定向; click: 点击; embed: 嵌入, 内嵌;
      warn: 提醒, 警示; simplify: 简化; improve: 改进, 改善, 完善; fill: 填充, 填; flash: 烧录;
      reinvent: 造轮子, 重复造轮子; invent: 编造, 虚构, 捏造, 杜撰; say: 说, 讲; mention: 提及, 提到;
      depend on: 依赖于, 取决于; belong to: 属于; affect: 影响; take effect: 生效; release: 发版; retire: 下线, 淘汰;
      allow: 容许, 放开; apply: 应用于, 施加, 适用于; mean: 意味着, 意思是, 代表, 指的是; cover: 涵盖;
      tag: 打标签, 打标; log: 打日志, 写日志, 记日志, 记; create table: 建表; wrap line: 折行; forward: 转发;
      clone: 克隆; pull: 拉代码; check out: 检出, 签出; block: 阻塞, 阻止, 阻断; sleep: 休眠;
      mutate: 就地修改, 原地修改; deduplicate: 去重; give up: 放弃; manage: 管, 托管; time out: 超时了; quote: 引述;
      shuffle: 打乱; clip: 裁剪; browse the web: 联网, 上网; lose: 丢失; violate: 违反, 违背; involve: 涉及; help: 帮助;
      emphasize: 强调; create database: 建库; make: 制定; decide: 确定; be in: 位于; do without: 不用`,
    action: `require: 要求; commit: 提交; push: 推送, 推; force-push: 强制推送, 强推; merge: 合并, 合入; rebase: 变基;
      squash: 压缩; deploy: 部署; publish: 发布; build: 构建, 建置, 打包; compile: 编译, 编译成; test: 测试;
      install: 安装; review: 审查, 评审, 审核; check: 检查; confirm: 确认; validate: 校验, 验证; format: 格式化;
      manage: 管理; handle: 处理; store: 存储; define: 定义; declare: 声明, 宣告; set: 设置, 设定; limit: 限制;
      explain: 解释, 说明; approve: 批准, 同意, 审批; report: 报告, 汇报, 上报; summarize: 总结; translate: 翻译;
      log: 记录; output: 输出; import: 导入, 汇入; export: 导出, 汇出; mock: 模拟; inject: 注入; serialize: 序列化;
      parse: 解析; cache: 缓存, 快取; retry: 重试; access: 访问, 存取; refactor: 重构; sort: 排序; update: 更新;
      generate: 生成, 产生; fail: 失败; encrypt: 加密; hash: 哈希; mask: 脱敏; upgrade: 升级; rollback: 回滚;
      reset: 重置; query: 查询; search: 搜索, 检索; connect: 连接; render: 渲染; name: 命名; develop: 开发;
      expire: 过期; reference: 引用; compare: 比较, 对比, 比对; calculate: 计算; sign: 签名; debug: 调试, 除错;
      optimize: 优化; upload: 上传; load: 加载; clean up: 清理, 清洗, 整理; nest: 嵌套; indent: 缩进, 缩排;
      fix: 修复, 解决; paginate: 分页; detect: 识别, 检测; analyze: 分析; initialize: 初始化; map: 映射;
      integrate: 集成; monitor: 监控; scan: 扫描; decide: 判断, 决定; protect: 保护; list: 列出; exclude: 排除;
      duplicate: 重复; adjust: 调整; maintain: 维护; register: 注册; download: 下载; select: 选择; assign: 赋值;
      rename: 重命名; communicate: 通信; start: 开头; end: 结尾; implement: 实现, 实作, 实施; train: 训练;
      predict: 预测; infer: 推理, 推断; evaluate: 评估; normalize: 归一化; preprocess: 预处理; visualize: 可视化;
      aggregate: 统计, 聚合; filter: 过滤; authorize: 授权; automate: 自动化; restore: 恢复; cancel: 取消; escape: 转义;
      lock: 加锁; schedule: 调度; subscribe: 订阅; comment out: 注释掉; deserialize: 反序列化; internationalize: 国际化;
      log in: 登录; release: 释放, 上线; allocate: 分配; succeed: 成功; mark: 标记; verify: 验收, 验签;
      track: 追踪, 跟踪; estimate: 估算, 预估; research: 调研; plan: 规划; match: 匹配; extend: 扩展, 继承;
      iterate: 迭代, 遍历; share: 分享; back up: 备份; archive: 归档; decrypt: 解密; decode: 解码; obfuscate: 混淆;
      sample: 采样, 抽样; fine-tune: 微调; tune: 调优, 调参; preload: 预加载; preview: 预览; debounce: 防抖;
      throttle: 节流; isolate: 隔离; group: 分组; classify: 分类; partition: 分区; shard: 分片, 分表, 分库分表, 分库;
      destructure: 解构; instantiate: 实例化; localize: 本地化; minify: 压缩混淆; lint: 代码检查; scale: 扩容, 缩放;
      rotate: 轮换; mount: 挂载; consume: 消费; route: 分发; profile: 性能分析; load test: 压测; diagnose: 诊断;
      deliver: 交付; collaborate: 协作; reproduce: 复现; inherit: 派生; overload: 重载; cast: 强转, 强制转换;
      join: 联表, 连表, 关联查询; refund: 退费; charge: 扣款, 收费; log out: 登出, 退出登录; exit: 退出; control: 控制;
      scroll: 滚动; play: 播放; hot reload: 热更新, 热重载; trace: 链路追踪; alert: 告警, 报警; pay: 支付;
      decouple: 解耦; count: 计数; orchestrate: 编排; rebuild: 重建; adapt: 适配; resend: 重发; warm up: 预热;
      apply: 申请; compose: 组合; deduct: 扣减, 扣除; migrate: 迁移`,
    noun: `all: 所有, 一切, 整个, 全量, 完整, 全, 整; any: 任何, 任意, 任一;
      each: 每个, 每, 各, 每一个, 每条, 每位, 每项, 每张, 各个, 每种, 每一; new: 新, 新增; existing: 现有, 已有;
      other: 其他, 其它, 别的; this: 本, 此, 该, 这个, 这些, 这, 这种, 这类, 此类, 上述; same: 同一, 相同, 同一个, 同级;
      single: 单个, 单一, 单一的, 单条, 单张, 单次; a: 一个, 一份, 一条, 一种, 一张, 一项, 一段, 一套, 一篇;
      1: 一, 一名, 一位; 2: 两, 两个, 两名, 两位, 二; 3: 三, 三个; 4: 四, 四个;
      multiple: 多个, 多, 多条, 多次, 多种, 若干, 多重; at most: 最多, 最大, 上限, 最长, 至多;
      at least: 至少, 最少, 最低, 最小; default: 默认, 预设; legacy: 遗留; old: 旧, 老, 旧版; unused: 未使用, 无用;
      generated: 自动生成, 自动产生; public: 公共, 公开, 公有, 对外; private: 私有; internal: 内部;
      external: 外部, 第三方; global: 全局, 全域; local: 本地, 局部, 本机; shared: 共享, 通用; real: 真实; small: 小;
      large: 大, 大型; complex: 复杂; simple: 简单; long: 长; short: 简短, 简洁; detailed: 详细; related: 相关, 相应的;
      unrelated: 无关; sensitive: 敏感; temporary: 临时; static: 静态; dynamic: 动态; async: 异步, 非同步;
      synchronous: 同步; absolute path: 绝对路径; absolute import: 绝对导入; relative: 相对; standard: 标准;
      custom: 自定义; empty: 空; latest: 最新; current: 当前, 目前; immutable: 不可变;
      unclear: 不确定, 不清楚, 不明确, 模糊; end: 末尾; native: 原生; raw: 原始; necessary: 必要; unnecessary: 不必要;
      different: 不同; corresponding: 对应, 相应; English: 英文, 英语; Chinese: 中文, 汉语;
      simplified Chinese: 简体中文; traditional Chinese: 繁体中文, 正体中文; Japanese: 日文, 日语; Korean: 韩文, 韩语;
      language: 语言; code: 代码, 程式码, 源码, 源代码, 码; file: 文件, 档案, 档; folder: 目录, 文件夹, 资料夹;
      path: 路径; project: 项目, 专案, 工程; repository: 仓库, 代码库, 版本库, 储存库; version control: 版本控制;
      package: 包, 套件; package manager: 包管理器, 包管理工具, 套件管理器, 套件管理工具; module: 模块, 模组;
      library: 库, 函式库; framework: 框架; dependency: 依赖, 依赖项, 依赖包, 相依套件; tool: 工具; version: 版本;
      command: 命令, 指令; script: 脚本; configuration: 配置; environment: 环境;
      environment variable: 环境变量, 环境变数; production: 生产, 线上, 正式环境; staging: 预发; server: 服务器, 伺服器;
      dev server: 开发服务器; client: 客户端; frontend: 前端; backend: 后端, 服务端; app: 应用, 应用程式, 程序;
      mobile: 移动端; mini program: 小程序; service: 服务; controller: 控制器; layer: 层; persistence layer: 持久层;
      domain: 领域; entity: 实体; model: 模型; view: 视图; page: 页面, 页; ui: 界面, 介面; component: 组件, 元件;
      function component: 函数式组件; function: 函数, 函式; arrow function: 箭头函数, 箭头函式; method: 方法;
      class: 类, 类别; interface: 接口; type: 类型, 型别; type hint: 类型注解, 类型提示, 类型标注, 型别注解;
      return type: 返回类型, 返回值类型; return value: 返回值, 出参; variable: 变量, 变数; constant: 常量, 常数;
      field: 字段, 栏位; property: 属性; parameter: 参数, 入参; constructor: 构造函数, 构造器;
      constructor injection: 构造器注入, 构造函数注入; field injection: 字段注入; dependency injection: 依赖注入;
      object: 对象, 物件; array: 数组, 阵列; list: 列表; string: 字符串, 字串; number: 数字, 号, 编号, 数值;
      integer: 整数; float: 浮点数; value: 值; key: 键, 关键; enum: 枚举; annotation: 注解; hook: 钩子; state: 状态;
      state management: 状态管理; event: 事件; logic: 逻辑; business: 业务; Composition API: 组合式;
      Options API: 选项式; name: 名, 名称, 名字; named: 具名; named export: 命名导出; identifier: 标识符; prefix: 前缀;
      suffix: 后缀; abbreviation: 缩写; pinyin: 拼音; camelCase: 驼峰, 小驼峰, 驼峰式, 驼峰命名, 小驼峰命名;
      PascalCase: 大驼峰, 帕斯卡, 大驼峰命名; snake_case: 蛇形, 下划线命名, 小写加下划线, 小写下划线, 下划线风格,
      下划线分隔, 蛇形命名; kebab-case: 短横线, 中划线, 短横线命名, 连字符命名, 烤串, 小写加连字符, 小写加中划线,
      小写加短横线; uppercase: 大写, 全大写; lowercase: 小写, 全小写; plural: 复数; singular: 单数;
      underscore: 下划线, 底线; hyphen: 连字符; spaces: 空格; tabs: 制表符; semicolon: 分号; single quotes: 单引号;
      double quotes: 双引号; brace: 大括号, 花括号; comma: 逗号; trailing comma: 尾随逗号; trailing period: 句号;
      line: 行, 单行; length: 长度, 行数; line length: 行宽, 行长; size: 大小, 尺寸, 体积, 容量; depth: 深度;
      character: 字符, 字元; newline: 换行; emoji: 表情, 表情符号; statement: 语句; comment: 注释, 批注, 评论, 注解说明;
      documentation: 文档, 说明文件; docstring: 文档字符串, 文档注释; changelog: 变更日志, 更新日志;
      message: 消息, 讯息; commit message: 提交信息, 提交消息, 提交说明, 提交讯息; subject: 标题; body: 正文;
      text: 文本, 文案, 文字; imperative: 祈使句, 祈使语气; format: 格式; style: 风格, 样式, 方式; inline: 内联, 行内;
      description: 描述; Conventional Commits: 约定式提交; branch: 分支; main branch: 主分支, 主干; feature: 功能, 特性;
      pull request: 合并请求, 拉取请求; ticket: 工单; tag: 标签; history: 历史, 历史记录, 沿革; draft: 草稿;
      remote: 远程, 远端; conflict: 冲突; lockfile: 锁文件; change: 变更; plan: 计划, 方案; task: 任务; operation: 操作;
      unit: 单元, 单位; unit test: 单测, 单元测试; integration test: 集成测试, 整合测试; e2e test: 端到端测试;
      snapshot test: 快照测试; coverage: 覆盖率; case: 用例, 情况, 案例; assertion: 断言; log: 日志; level: 级别, 层级;
      error: 错误; exception: 异常; warning: 警告; stack trace: 堆栈, 堆栈信息; result: 结果; database: 数据库, 资料库;
      data: 数据, 资料; table: 表, 资料表, 表格, 数据表; column: 列; index: 索引; transaction: 事务; primary key: 主键;
      foreign key: 外键; constraint: 约束; stored procedure: 存储过程; soft delete: 软删除, 逻辑删除;
      hard delete: 物理删除, 硬删除; auto-increment: 自增; endpoint: 端点; route: 路由; request: 请求; response: 响应;
      header: 请求头, 头, 标头, 响应头; status: 状态码; port: 端口, 连接埠; timeout: 超时, 超时时间, 逾时;
      network: 网络, 网路; token: 令牌; session: 会话; password: 密码; secret: 密钥, 金钥, 凭证, 凭据;
      personal data: 个人信息; authentication: 认证, 鉴权; permission: 权限; security: 安全; input: 输入; date: 日期;
      time: 时间; timestamp: 时间戳; timezone: 时区; lifetime: 有效期, 过期时间; money: 金额; count: 次数, 数量;
      cursor: 游标; image: 图片, 镜像; icon: 图标; color: 颜色, 配色; form: 表单; button: 按钮; container: 容器;
      queue: 队列; thread: 线程; coroutine: 协程; callback: 回调; audit: 审计; loop: 循环;
      ternary: 三元运算符, 三元表达式; magic number: 魔法数字, 魔法值; wildcard: 通配符; singleton: 单例, 单例模式;
      recursion: 递归; reflection: 反射; backward compatibility: 向后兼容, 向下兼容; license: 许可证; copyright: 版权;
      alias: 别名; extension: 扩展名; root folder: 根目录; structure: 结构; architecture: 架构; performance: 性能;
      template: 模板; design: 设计, 设计稿; plugin: 插件; system: 系统; user: 用户, 使用者, 我; human: 人工, 人类, 人;
      we: 我们; you: 你; it: 它; agent: 代理, 智能体; bot: 机器人; maintainer: 维护者, 负责人; admin: 管理员, 后台;
      team: 团队; developer: 开发者; order: 订单, 顺序, 下单; email: 邮件, 邮箱, 电子邮件; requirement: 需求;
      content: 内容; problem: 问题; reason: 原因; phase: 阶段; core: 核心; step: 步骤; link: 链接; entry point: 入口;
      syntax: 语法; primary: 主要; layout: 布局; scope: 作用域, 范围; read-only: 只读; optional: 可选; available: 可用;
      readability: 可读性; whether: 是否; target: 目标; context: 上下文; strategy: 策略; breaking: 破坏性;
      element: 元素; middleware: 中间件; decorator: 装饰器; resource: 资源; instance: 实例; memory: 内存;
      browser: 浏览器; virtual environment: 虚拟环境; keyword: 关键字; expression: 表达式; generic: 泛型;
      utility: 工具类; message queue: 消息队列; summary: 摘要; invariant: 不变; difference: 区别; special: 特别, 特殊;
      affected: 受影响; first line: 首行; rule: 规则, 原则; convention: 规范, 约定; guideline: 指南;
      overview: 概述, 概览; coding: 编码; workflow: 工作流, 流程; tech stack: 技术栈; important: 重要;
      note: 注意, 注意事项, 备注; example: 示例, 例子, 范例, 样例, 示范;
      bad example: 反例, 错误示例, 反面教材, 反面示例, 错误写法, 错误做法; good: 正确; anti-pattern: 反模式;
      forbidden: 禁止事项, 禁止行为, 红线, 禁区, 禁忌, 禁止项, 不要做的事, 不要做, 禁止清单;
      troubleshooting: 故障排除, 常见问题; background: 背景; : 事项, 其, 一下, 命名法, 形式, 工作, 器, 化, 式, 性, 者,
      型, 相应地, 写法, 做法, 方面, 东西, 一些, 某个, 某些; web: 网页; real-time: 实时; mutable: 可变; dataset: 数据集;
      notebook: 笔记本; weights: 权重; seed: 种子; experiment: 实验; pipeline: 流水线; batch: 批量, 批次; metric: 指标;
      chart: 图表; dashboard: 仪表盘; cluster: 集群; infrastructure: 基础设施; process: 进程; artifact: 产物;
      binary: 二进制; font: 字体; theme: 主题; animation: 动画; navigation: 导航; modal: 弹窗; selector: 选择器;
      factory: 工厂, 工厂模式; pointer: 指针; macro: 宏; struct: 结构体; boolean: 布尔; decimals: 小数; price: 价格;
      currency: 货币; member: 成员; product: 商品, 产品; phone number: 手机号; address: 地址; console: 控制台;
      terminal: 终端; flag: 开关; screenshot: 截图; runtime: 运行时; concurrency: 并发; parallel: 并行; pool: 池;
      interval: 间隔; complexity: 复杂度; top: 顶部, 头部, 最前面, 最上方, 最顶部, 文件头; parent: 父; sub: 子;
      milliseconds: 毫秒; local time: 北京时间, 本地时间; plain text: 明文, 纯文本; structured: 结构化;
      cost: 费用, 成本; effect: 作用; side effect: 副作用; purpose: 用途; usage: 用法; trigger: 触发器;
      microservice: 微服务; gateway: 网关; account: 账号, 账户; official: 官方; static analysis: 静态分析;
      type check: 类型检查; union: 联合; interceptor: 拦截器; certificate: 证书; replica: 副本; namespace: 命名空间;
      health check: 健康检查; channel: 通道; protocol: 协议; extra: 额外; rate limit: 限流; scheduled: 定时;
      lazy loading: 懒加载, 延迟加载; interrupt: 中断; intermediate: 中间; center: 中心; upstream: 上游;
      downstream: 下游; built-in: 内置; kernel: 内核; host: 上位机, 主机; game: 游戏; engine: 引擎; texture: 纹理, 贴图;
      scene: 场景; physics: 物理; hardware: 硬件; firmware: 固件; driver: 驱动; sensor: 传感器; desktop: 桌面;
      platform: 平台; lock: 锁; exact: 精确, 确切; range: 版本范围, 区间; primary database: 主库, 主数据库;
      monolith: 单体; optimistic locking: 乐观锁; pessimistic locking: 悲观锁; exponential backoff: 指数退避;
      polling: 轮询; subquery: 子查询; table-driven: 表驱动, 表格驱动; atomic: 原子; reasonable: 合理; cart: 购物车;
      inventory: 库存; refund: 退款; invoice: 发票; that: 那, 那些; following: 下列, 如下; once: 一次; 1 line: 一行;
      5: 五; 6: 六; 7: 七; 8: 八; 9: 九; 10: 十; multi-line: 多行; only: 唯一;
      first: 第一, 第一个, 首个, 首次, 第一次, 首批; second: 第二; last: 最后, 最后一个; final: 最终;
      next: 下一个, 下一; previous: 上一个; first page: 第一页, 首页; first letter: 首字母; higher: 更高; lower: 更低;
      high: 高, 高级; low: 低; more: 更多; non: 非; not yet: 未, 尚未; main: 主, 主线; original: 原, 原有; source: 源;
      source file: 源文件; left: 左; right: 右; opening brace: 左大括号, 左花括号;
      own line: 单独成行, 独占一行, 单独一行; new line: 另起一行, 新行, 下一行; same line: 同一行;
      end of line: 行尾, 行末; above: 上方; below: 下方; bottom: 底部, 最后面, 尾部; blank line: 空行;
      copyright header: 版权头, 版权声明, 版权信息; license header: 许可证头, 许可证声明, 许可声明;
      UPPER_SNAKE_CASE: 全大写加下划线, 大写加下划线, 大写下划线, 全大写下划线, 大写蛇形; letter: 字母;
      single-letter: 单字母; word: 单词, 词; sentence: 句子; paragraph: 段落; punctuation: 标点, 标点符号;
      full-width: 全角; half-width: 半角; quotes: 引号; backticks: 反引号; parenthesis: 括号, 圆括号; bracket: 方括号;
      slash: 斜杠; colon: 冒号; dash: 破折号; exclamation mark: 感叹号; asterisk: 星号; bold: 加粗, 粗体; italics: 斜体;
      bullet points: 要点, 项目符号; table of contents: 目录页; section: 章节, 小节; Chinese and English: 中英文;
      formal tone: 敬语, 正式语气, 敬称; informal tone: 口语, 口语化; tone: 语气; past tense: 过去式, 过去时;
      present tense: 现在时; passive voice: 被动语态; active voice: 主动语态; first person: 第一人称; term: 术语;
      charset: 字符集; encoding: 编码格式, 字符编码; line ending: 换行符, 行尾符; width: 宽度, 宽; height: 高度;
      font size: 字号; spacing: 间距; radius: 圆角; shadow: 阴影; breakpoint: 断点; base: 基准, 基础; base class: 基类;
      subclass: 子类; parent class: 父类; abstract: 抽象; composition: 组合模式;
      dark mode: 深色模式, 暗黑模式, 暗色模式; light mode: 浅色模式; toast: 轻提示; hint: 提示, 提示信息;
      prompt: 提示词; dialog: 对话框; menu: 菜单; panel: 面板; tab: 标签页; window: 窗口; avatar: 头像; watermark: 水印;
      video: 视频; audio: 音频; map: 地图; placeholder: 占位符; skeleton: 骨架屏; accessibility: 无障碍, 可访问性;
      responsive: 响应式; component library: 组件库; class component: 类组件; single-file component: 单文件组件;
      editor: 编辑器; compiler: 编译器; parser: 解析器; handler: 处理器; preprocessor: 预处理器; generator: 生成器;
      iterator: 迭代器; filter: 过滤器; listener: 监听器; timer: 定时器; optimizer: 优化器; scheduler: 调度器;
      adapter: 适配器; bundler: 打包工具, 打包器; formatter: 格式化工具; simulator: 模拟器; tokenizer: 分词器;
      receiver: 接收者, 接收器; consumer: 消费者; producer: 生产者; caller: 调用方; author: 作者;
      reviewer: 审查者, 评审人, 审核人, 审阅者, 评审者; customer: 客户; colleague: 同事; contributor: 贡献者;
      ops team: 运维; assistant: 助手; subagent: 子代理, 子智能体; tenant: 租户; role: 角色; identity: 身份;
      vendor: 供应商, 厂商; review comment: 评审意见, 审查意见; feedback: 反馈, 意见; question: 疑问; answer: 答案;
      conclusion: 结论; detail: 细节, 详情; checklist: 清单; article: 文章; knowledge base: 知识库;
      diagram: 图, 示意图, 流程图; progress: 进度; incident: 事故, 故障; vulnerability: 漏洞; risk: 风险;
      dangerous: 危险, 高危; urgent: 紧急; hotfix: 热修复, 紧急修复; patch: 补丁; bug: 缺陷; typo: 错别字, 拼写错误;
      regression: 回归; smoke: 冒烟; benchmark: 基准测试; flaky: 不稳定; stable: 稳定; fake: 假, 伪造; stub: 桩;
      snapshot: 快照; fixture: 夹具; random: 随机; random number: 随机数; fixed: 写定; serial: 串行; incremental: 增量;
      offline: 离线; online: 在线, 网上; consecutive: 连续; permanent: 永久, 永不过期, 不过期; idle: 空闲;
      invalid: 不合法, 非法, 无效; valid: 合法, 有效; nullable: 可空, 可为空; non-null: 非空; null: 空值;
      null pointer: 空指针; smart pointer: 智能指针; raw pointer: 裸指针, 原始指针; bare: 裸; implicit: 隐式;
      anonymous: 匿名; pure: 纯; specific: 具体, 特定; regular: 普通, 常规; basic: 基本; normal: 正常; fast: 快速, 快;
      slow: 慢; heavy: 重型; lightweight: 轻量, 轻量级; redundant: 冗余, 多余; surrounding: 周边, 周围; outdated: 过时;
      dead code: 死代码; consistent: 一致; independent: 独立; cross: 跨; cross-validation: 交叉验证; cross-origin: 跨域;
      circular: 环形; circular dependency: 循环依赖; idempotent: 幂等; distributed: 分布式; association: 关联;
      relation: 关系; cascade: 级联; multi-table: 多表; full table: 全表; unique index: 唯一索引; partition key: 分区键;
      schema: 表结构; row: 行记录; dictionary: 字典; collection: 集合; tuple: 元组; slice: 切片; stream: 流;
      stream processing: 流处理; batch processing: 批处理; closure: 闭包; comprehension: 推导式;
      list comprehension: 列表推导式, 列表推导; optional chaining: 可选链; template literal: 模板字符串;
      regular expression: 正则, 正则表达式; operator: 运算符, 操作符; literal: 字面量; condition: 条件;
      code block: 代码块; block: 块; guard clause: 卫语句; early return: 提前返回, 尽早返回; default export: 默认导出;
      default value: 默认值, 缺省值; fallback: 兜底, 降级; circuit breaker: 熔断, 熔断器; threshold: 阈值, 门槛;
      limit: 限额; minimum: 下限; time limit: 时限; duration: 时长; retention: 保留期, 保留时间, 保存期限, 保留期限;
      latency: 延迟, 耗时; frequency: 频率; period: 周期; heartbeat: 心跳; traffic: 流量; canary: 灰度, 金丝雀;
      blue-green: 蓝绿; ratio: 比例; percent: 百分比; precision: 精度; seconds: 秒; minutes: 分钟; hours: 小时;
      days: 天; cents: 分为单位; year: 年; Monday: 周一, 星期一; Tuesday: 周二, 星期二; Wednesday: 周三; Thursday: 周四;
      Friday: 周五, 星期五; every Friday: 每周五; weekend: 周末; weekday: 工作日; holiday: 节假日; am: 上午, 凌晨, 早上;
      pm: 下午, 晚上; night: 夜间; page number: 页码; page size: 每页条数, 分页大小; offset: 偏移量, 偏移;
      verification code: 验证码; error code: 错误码; QR code: 二维码; SMS: 短信; ID number: 身份证号, 身份证;
      card number: 卡号, 银行卡号; username: 用户名; private key: 私钥; public key: 公钥; access token: 访问令牌;
      refresh token: 刷新令牌; allowlist: 白名单; blocklist: 黑名单; privacy: 隐私; telemetry: 遥测, 埋点, 使用数据;
      response body: 响应体; request body: 请求体; domain name: 域名; public network: 公网, 外网; intranet: 内网;
      internet: 互联网; load balancer: 负载均衡; reverse proxy: 反向代理; registry: 注册中心, 镜像仓库; mirror: 镜像源;
      base image: 基础镜像; node: 节点; machine: 机器; virtual machine: 虚拟机; cloud: 云; region: 区域, 地域;
      bucket: 存储桶; object storage: 对象存储; disk: 磁盘; heap: 堆; stack: 栈; buffer: 缓冲区; mutex: 互斥锁;
      main thread: 主线程; bus: 总线; register: 寄存器; device: 设备; Android: 安卓; WeChat: 微信; Alipay: 支付宝;
      DingTalk: 钉钉; Feishu: 飞书; Aliyun: 阿里云; side: 端, 侧; command line: 命令行; workspace: 工作区;
      worktree: 工作树; submodule: 子模块; target branch: 目标分支; merge commit: 合并提交; version number: 版本号;
      major version: 主版本, 大版本; minor version: 次版本, 小版本; patch version: 修订号;
      semantic versioning: 语义化版本; release notes: 发布说明; feature flag: 功能开关, 特性开关;
      standard library: 标准库; open source: 开源; scaffold: 脚手架; boilerplate: 样板代码; option: 选项; choice: 选型;
      mechanism: 机制; algorithm: 算法; technology: 技术; software: 软件; website: 网站, 站点; prototype: 原型;
      responsibility: 职责; quality: 质量; priority: 优先级; location: 位置, 地方; part: 部分; behavior: 行为;
      compatibility: 兼容性, 兼容; learning rate: 学习率; batch size: 批大小, 批量大小, 批次大小; gradient: 梯度;
      loss: 损失; hyperparameter: 超参数; checkpoint: 检查点; training set: 训练集; test set: 测试集;
      validation set: 验证集; sample: 样本; vector: 向量; tensor: 张量; backbone: 骨干; mixed precision: 混合精度;
      data augmentation: 数据增强; missing value: 缺失值; outlier: 异常值; data warehouse: 数仓, 数据仓库; report: 报表;
      frame rate: 帧率; frame: 帧; bill: 账单; balance: 余额; contract: 合同, 契约; tax: 税; brand: 品牌;
      advertisement: 广告; attachment: 附件; best practice: 最佳实践; mistake: 常见错误; already: 已, 已经;
      someone: 有人; people: 很多人, 别人, 他人; many: 很多, 许多, 大量, 不少; tutorial: 教程; competitor: 竞品;
      company: 公司; blog: 博客; common: 常见, 常用; overflow: 溢出; memory leak: 内存泄漏; domestic: 国内;
      overseas: 海外; chain: 链; deep copy: 深拷贝; ready-made: 现成; later: 后续; dead letter: 死信; counter: 计数器;
      total: 总数, 总计, 合计, 共计; board: 看板; interaction: 交互; clear: 清晰; boundary: 边界; intent: 意图; experience: 体验, 经验;
      expected: 预期; decision: 决策; expert: 专家; layered: 分层; modern: 现代; programming: 编程; visual: 视觉;
      snippet: 片段; semantic: 语义化, 语义; chat: 聊天, 对话; dedicated: 专用; root cause: 根因; race condition: 竞态;
      ambiguity: 歧义; ascending: 升序; descending: 降序; specification: 规格; modification time: 修改时间;
      creation time: 创建时间; update time: 更新时间; design document: 设计文档; API documentation: 接口文档;
      garbage collection: 垃圾回收; sidebar: 侧边栏; pixels: 像素; code freeze: 封版; GPU: 显卡; coupling: 耦合;
      serious: 严重; potential: 潜在; information: 信息; error message: 错误信息, 报错信息, 异常信息;
      log message: 日志信息; sensitive data: 敏感信息; single file: 单文件; single table: 单表; round trip: 往返;
      too: 太; photo: 照片; 1 person: 一人; serial port: 串口; baud rate: 波特率; trial: 试用; thumbnail: 缩略图;
      nickname: 昵称; confirmation dialog: 确认弹窗, 确认对话框, 二次确认; advice: 的建议; recommendation: 的推荐;
      need: 的需要; mode: 模式; design pattern: 设计模式; repository pattern: 仓储模式`,
  },
};
