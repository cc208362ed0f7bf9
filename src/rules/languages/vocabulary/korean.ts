import type { UnspacedLanguage } from "../language.js";

/** How the last letters of a stem merge with the vowel of an ending: 쓰 + 어 is 써. */
const CONTRACTIONS = { 하: "해", 르: "ᆯ라", ᅳ: "ᅥ", ᅵ: "ᅧ", ᅮ: "ᅯ", ᅩ: "ᅪ", ᅬ: "ᅫ", ᆯ: "" };

/** Syllables are looked up as their letters, because an ending such as ᆫ다 starts inside one. */
export const KOREAN: UnspacedLanguage = {
  fold: (text) => text.normalize("NFD"),
  marksRelatives: true,
  stems(verb) {
    const stem = verb.slice(0, -2);
    for (const [letters, merged] of Object.entries(CONTRACTIONS)) {
      const end = letters.normalize("NFD");
      if (stem.endsWith(end)) return [stem, stem.slice(0, -end.length) + merged.normalize("NFD")];
    }
    return [stem];
  },
  words: {
    particle: `topic: 은, 는, 도, 의 경우, 의 경우에는, 들은, 란, 이란, 의 경우는, 만큼은, 에 관해서는, 들도;
      subject: 이, 가, 께서, 들이; object: 을, 를, 들을; of: 의, 인, 용, 에 대한, 에 관한, 에서의, 으로의, 로의, 적인,
      로 된, 으로 된, 들의, 와의, 과의, 내의, 안의, 별, 형, 에 있는, 용의, 라는, 이라는, 아래, 아래의, 하위의, 밑의;
      place: 에, 에는, 에도, 에게, 에게는, 한테, 엔, 들에, 들에는, 께, 에다, 쪽에, 에게도; in: 에서, 에서는, 에서도,
      안에, 안에서, 안에서는, 내에, 내에서, 내에서는, 내에는, 내부에서, 아래에, 하위에, 밑에, 에선, 안에는, 안에도,
      내부에, 내부에는, 내부에서는, 하위에는, 아래에는, 아래에서, 아래에서는, 상에서, 쪽에서, 쪽에서는, 쪽은, 단에서,
      단에서는, 속에; means: 로, 으로, 로는, 으로는, 로도, 으로도, 로써, 으로써, 형태로, 방식으로, 식으로, 기반으로;
      via: 를 통해, 을 통해, 를 통해서, 을 통해서, 를 통하여, 을 통하여, 를 거쳐, 을 거쳐, 를 거쳐서, 을 거쳐서,
      를 경유해, 을 경유해, 를 통한, 을 통한; with: 와 함께, 과 함께, 를 사용해, 을 사용해, 를 사용하여, 을 사용하여,
      를 사용해서, 을 사용해서, 를 이용해, 을 이용해, 를 이용하여, 을 이용하여, 를 활용해, 을 활용해, 를 활용하여,
      을 활용하여, 를 써서, 을 써서, 를 이용해서, 을 이용해서, 를 활용해서, 을 활용해서, 를 가지고, 을 가지고,
      를 포함해서, 을 포함해서, 를 포함하여, 을 포함하여, 를 포함한 채, 을 포함한 채;
      only with: 로만, 으로만, 하나로만, 만으로; only in: 에서만, 에만, 에 한해, 에 한해서, 에 한하여, 에 한해서만,
      안에서만, 내에서만, 에게만; only via: 를 통해서만, 을 통해서만; only: 만, 만을, 만은, 만이, 뿐, 뿐이다, 뿐입니다,
      하나뿐, 하나뿐이다, 하나뿐입니다, 뿐인; and: 와, 과, 랑; or: 나, 이나;
      from: 로부터, 으로부터, 에서부터, 를 기준으로, 을 기준으로;
      for each: 마다, 당, 별로, 단위로, 마다는, 하나당, 개당, 건당;
      for: 에 대해, 에 대해서는, 에 대해서, 용으로, 용으로는; rather than: 보다, 보다는; instead of: 대신, 대신에,
      가 아닌, 이 아닌, 가 아니라, 이 아니라, 말고, 가 아니고, 이 아니고, 대신에는; like: 처럼, 와 같이, 과 같이,
      와 똑같이, 과 똑같이, 와 마찬가지로, 과 마찬가지로, 와 동일하게, 과 동일하게; except: 를 제외하고, 을 제외하고,
      를 제외하고는, 을 제외하고는, 를 제외한, 을 제외한, 외에는, 외에, 외의, 이외의, 이외에는, 이외에, 빼고, 빼고는,
      를 빼고, 을 빼고, 를 제외하면, 을 제외하면, 이외, 말고는; except with: 외의 방법으로, 이외의 방법으로;
      without: 없이, 없이는, 없이도; per: 에 따라, 에 맞춰, 에 맞게, 대로, 에 따라서, 에 맞추어, 에 근거해;
      next to: 옆에; between: 사이에, 간에, 사이에는, 사이의, 간에는, 간의, 끼리, 끼리는;
      outside: 밖에서, 밖에, 밖으로, 밖에서는, 외부에서, 바깥에서; even for: 라도, 이라도, 조차, 일지라도; : 들, 씩, 등,
      적, 짜리, 이다, 입니다, 다, 임, 이며, 이고, 예요, 이에요, 이었다, 였다, 이죠, 입니다만, 이나마; start: 부터;
      regardless of: 와 상관없이, 과 상관없이, 와 관계없이, 과 관계없이, 에 관계없이, 에 상관없이, 와 무관하게,
      과 무관하게; above: 위에, 위에는; at the end of: 끝에, 끝에는, 마지막에;
      at the top of: 상단에, 맨 위에, 최상단에, 상단에는; at the start of: 앞에, 앞에는, 맨 앞에;
      except in: 이외에서는, 외에서는`,
    ending: `: 다, ᆫ다, 는다, ᆸ니다, 습니다, 요, 주, 두, 둔다, 으, 도록 하, 도록 해, 게 하, 기로 하,
      는 것을 원칙으로 하, 것을 원칙으로 하, 는 것이 원칙이, 여, 어, 아, 시, 겠, 온다, 오, 와, 낸다, 내, 놓, 버리,
      버린다, 본다, 보, 도록 설정하, 도록 설정해, 도록 설정, 게 설정하, 도록 구성하, 도록 만들, 게 만들, 기로 해,
      기를 바랍니다, 둡니다, 둬, 드리, 드립니다, 나가, 죠, 게 되, 게 돼, 고자 하, 는 것으로 하, 는 방식으로 하;
      not: 지 않, 지 마, 지 말, 지는 않, 지도 않, 지도 마, 지 못하, 지 못해, 면 안 되, 면 안 돼, 으면 안 되, 으면 안 돼,
      서는 안 되, 서는 안 돼, 선 안 되, 서도 안 되, 지를 않, 지는 마, 지는 말, 지도 말, 면 아니 되, 서는 아니 되,
      서는 절대 안 되, 면 절대 안 되, 는 일이 없도록 하, 는 일은 없어야 하; must: 야 하, 야 해, 야만 하, 야 되, 야 돼,
      ᆯ 필요가 있, 을 필요가 있, 야만 해, 야 함, 야겠; may: 도 되, 도 돼, 도 좋, 도 괜찮, 도 무방하, 도 상관없,
      도 문제없, 도 문제 없, 도 허용되, 셔도 되; can: ᆯ 수 있, 을 수 있, ᆯ 수도 있; not may: ᆯ 수 없, 을 수 없;
      needless: 지 않아도 되, 지 않아도 돼, 지 않아도 괜찮, ᆯ 필요 없, ᆯ 필요가 없, ᆯ 필요는 없, 을 필요 없,
      을 필요가 없, 을 필요는 없, 지 않아도 좋, 지 않아도 무방하, ᆯ 필요도 없, ᆯ 것 없, 지 않으셔도 되, 는 것은 아니,
      는 것은 아닙니다, ᆫ 것은 아니, ᆫ 것은 아닙니다; prefer: 는 것이 좋, 는 게 좋, 는 편이 좋, 는 것이 낫, 는 게 낫,
      는 편이 낫, 는 것이 바람직하; past: ᆻ, 었, 았, 였; past relative: 던; habit: 고 있, 있; passive: 지;
      and: 고, 며, 으며, 되, 면서, 고서, 으면서, ᆫ 채, ᆫ 채로, 은 채; then: 서; or: 거나, 지도;
      relative: ᆫ, 은, 는, ᆯ, 을; nominal: 기, ᆷ, 음, 는 것, 는지, 는 거, 는 일, 는 행위, ᆫ지, ᆯ지; order: 세요, 으세요,
      십시오, 으십시오, 시오, 라, 자, ᆸ시다, 줘, ᆯ 것, 을 것, 기 바랍니다, 읍시다, 셔야 합니다, 길 바랍니다;
      not nominal: 지 않기, 지 말기; not then: 지 않고`,
    closer: `if: 면, 으면, 다면, ᆫ다면, 는다면, 라면, 이라면, 이면, 경우, 경우에, 경우에는, 경우는, 경우엔, 거든,
      경우라면, 일 경우, 인 경우, 인 경우에는, 일 경우에는;
      only if: 경우에만, 야, 야만, 경우에 한해, 경우에 한하여, 경우만; when: 때, 때는, 때에는, 때에, 때도, 때마다, 시,
      시에, 시에는, 때엔, 시엔, 시에도, 때에도, 일 때, 일 때는, 자마자, 는 즉시, 는 대로, 시마다;
      only when: 때만, 때에만, 시에만; before: 전, 전에, 전에는, 전엔, 앞서, 에 앞서, 전에도, 직전에;
      until: 전까지, 전까지는, 때까지, 때까지는; after: 후, 후에, 후에는, 뒤, 뒤에, 뒤에는, 다음에, 고 나서, 고 나면,
      이후, 이후에, 후에도, 뒤에도, 후엔, 직후, 직후에, 이후에는, 다음에는, ᆫ 다음, 후에야, 뒤에야;
      while: 동안, 중에, 중에는, 동안은, 동안에는, 도중, 도중에, 중에도; unless: 지 않는 한, 지 않은 한, 지 않는 이상,
      경우가 아니면, 경우가 아니라면, 경우를 제외하고, 경우를 제외하고는, 가 없는 한, 이 없는 한;
      even if: 도, 더라도, 경우에도, 라 해도, 다 해도, ᆯ지라도, 이어도; to: 위해, 위해서, 위해서는, 위한, 위하여, 려면,
      으려면, 도록, 는 데, 는 데는, 위해서만, 기 위해, 목적으로; because: 문제로, 이유로, 때문, 므로, 으므로, 이므로,
      때문에, 때문이다, 때문입니다, 니까, 으니, 니, 라서, 이라서, 이니, 이니까, 으니까, 탓에, 로 인해, 으로 인해,
      이기 때문에; but: 지만, 으나, 는데, 이지만, ᆫ데; instead of: 는 대신;
      only after: 후에만, 뒤에만, 다음에만, 이후에만, 고 나서만;
      without: 지 않은 채, 지 않은 채로, 지 않고는, 지 않고서는`,
    mood: `not must: 금지, 엄금, 불가, 불가능, 금물, 불허, 금하, 금합니다, 금한다, 금함; not: 지양, 자제, 비권장, 안 됨,
      안 된다, 안 됩니다, 안 돼, 안 돼요, 배제, 삼가; must: 필수, 필요, 의무, 강제, 면 충분, 이면 충분, 필수적,
      요구됩니다, 요구된다; may: 허용, 가능, 무방, 괜찮, 환영, 자유; prefer: 권장, 선호, 추천, 지향, 권고, 바람직;
      needless: 불필요, 필요 없, 선택 사항, 필요치 않, 필요한 것은 아닙니다, 필요한 것은 아니다, 필수는 아닙니다,
      필수는 아니다, 필수가 아닙니다, 필수가 아니다, 필수 아님`,
    adverb: `not: 안, 못; always: 항상, 반드시, 꼭, 언제나, 늘, 무조건, 절대, 절대로, 결코, 일절, 예외 없이,
      어떤 경우에도, 매번, 전부, 모두, 필히, 일괄, 어떠한 경우에도, 어떤 상황에서도, 무슨 일이 있어도, 어떤 이유로도,
      빠짐없이, 일관되게, 항시, 전혀, 엄격히, 철저히; only: 오직, 오로지, 단지; usually: 보통, 주로, 일반적으로, 대체로,
      평소에는, 평소, 대개, 대부분, 통상; by default: 기본적으로, 원칙적으로, 기본으로; where possible: 가능하면,
      가급적, 되도록, 가능한 한, 최대한, 웬만하면, 될 수 있으면, 가능하다면, 되도록이면;
      if needed: 필요하면, 필요시, 필요한 경우, 필요할 때, 필요에 따라; directly: 직접, 그대로; immediately: 바로, 즉시,
      곧바로, 즉각, 그 자리에서, 당장, 곧장, 지체 없이; automatically: 자동으로; manually: 수동으로, 손으로, 수작업으로;
      first: 먼저, 우선, 미리, 사전에, 제일 먼저, 가장 먼저, 처음에; freely: 자유롭게, 마음대로, 임의로, 얼마든지, 적극,
      적극적으로, 마음껏, 언제든, 언제든지, 편하게, 자유로이;
      on your own: 스스로, 알아서, 자율적으로, 자체적으로, 독단적으로, 혼자; explicitly: 명시적으로;
      separately: 따로, 별도로, 각각 따로, 독립적으로, 개별적으로; together: 함께, 같이, 동시에;
      afterwards: 나중에, 사후에; without asking: 묻지 말고, 묻지 않고, 물어보지 말고, 물어보지 않고, 확인 없이,
      질문 없이, 따로 묻지 않고, 확인하지 말고, 함부로, 멋대로, 무단으로, 되묻지 말고, 되묻지 않고, 질문하지 말고,
      질문하지 않고, 확인받지 않고, 확인을 받지 않고, 별도 확인 없이, 사용자 확인 없이, 사전 확인 없이, 확인 절차 없이,
      물어볼 필요 없이, 물을 필요 없이, 요청 없이, 지시 없이, 상의 없이; without approval: 승인 없이, 허락 없이,
      동의 없이, 허가 없이, 사전 승인 없이, 별도 승인 없이, 사용자 승인 없이, 사용자 허락 없이, 사용자 동의 없이,
      승인을 기다리지 말고, 승인을 기다리지 않고; briefly: 간결하게, 짧게, 간단히, 짧고, 간단하게;
      in detail: 자세히, 상세히, 자세하게, 상세하게; previously: 예전에는, 이전에는, 과거에는, 예전에, 과거에, 원래는,
      작년에, 한때, 지난달, 지난주, 지난해, 작년, 초기에는, 처음에는, 당시, 당시에는, 기존에는, 그동안, 옛날에는,
      지난번; in the future: 향후, 추후, 언젠가; as an exception: 단, 다만, 예외적으로, 예외로;
      temporarily: 임시로, 일시적으로, 당분간, 일단; for example: 예를 들어, 예컨대; otherwise: 그렇지 않으면;
      no longer: 더 이상; locally: 로컬에서, 로컬에서는; silently: 조용히; one at a time: 하나씩, 한 번에 하나씩;
      all at once: 한꺼번에, 한 번에; already: 이미; again: 다시; regularly: 주기적으로, 정기적으로, 자주, 수시로;
      daily: 매일; gradually: 점진적으로, 단계적으로; sequentially: 순차적으로, 순서대로, 차례로; randomly: 무작위로;
      alphabetically: 알파벳순으로, 알파벳 순서로; permanently: 영구적으로, 영구히; physically: 물리적으로;
      small: 작게, 잘게; : 그냥, 굳이, 특히, 아예, 충분히, 제대로, 정확히, 명확히, 명확하게, 적절히, 적절하게, 안전하게,
      합리적으로, 실제로, 앞으로, 앞으로는, 서로, 매우, 너무, 아무리, 그래도, 계속해서, 완전히, 깔끔하게, 나한테는,
      나한테, 나에게, 나에게는, 저에게, 저에게는, 내게; now: 지금, 이제, 지금은, 이제는, 현재는;
      only if needed: 필요한 경우에만, 필요할 때만, 꼭 필요한 경우에만, 꼭 필요할 때만`,
    conjunction: "and: 및, 그리고; or: 또는, 혹은",
    bound: "at most: 이하, 이내, 까지, 안쪽; at least: 이상; under: 미만; over: 초과",
    counter: `characters: 글자, 자; lines: 줄, 라인, 행; spaces: 칸; seconds: 초, 초간; minutes: 분, 분간; hours: 시간;
      days: 일; weeks: 주, 주일; months: 개월, 달; years: 년; times: 회, 차례, 번; levels: 단계, 뎁스; digits: 자리;
      : 개, 명, 건, 가지, 장, 대, 곳, 종; o'clock: 시; milliseconds: 밀리초; pixels: 픽셀; won: 원; words: 단어;
      sentences: 문장; fold: 겹`,
    verb: `pass through: 거치다; keep: 간직하다, 놔두다, 살리다, 남겨두다, 내버려두다;
      do: 하다, 시키다, 진행하다, 수행하다; become: 되다; use: 쓰다, 사용 중이다; write: 적다, 적어두다, 써넣다;
      make: 만들다; put: 두다, 넣다, 놓다, 집어넣다, 심다, 싣다;
      add: 붙이다, 달다, 덧붙이다, 더하다, 곁들이다, 매기다, 붙다; leave: 남기다;
      delete: 지우다, 없애다, 걷어내다, 치우다, 날리다, 떼다, 들어내다;
      edit: 고치다, 건드리다, 손대다, 손보다, 뜯어고치다; change: 바꾸다, 바뀌다, 달라지다, 갈아끼우다;
      follow: 따르다, 지키다, 준하다, 따라가다; set: 맞추다, 잡아두다, 정하다; get: 받다, 얻다, 구하다;
      ask: 묻다, 물어보다, 되묻다, 여쭙다; send: 보내다; throw: 던지다; catch: 잡다; wrap: 감싸다, 둘러싸다;
      split: 나누다, 쪼개다; merge: 합치다; push: 올리다, 밀어넣다; run: 돌리다, 띄우다, 돌다, 돌아가다;
      name: 짓다, 이름을 짓다, 이름 짓다; exceed: 넘다, 초과하다; exist: 있다; lack: 없다; avoid: 피하다;
      read: 읽다, 읽어오다; open: 열다, 열리다; close: 닫다; skip: 건너뛰다, 빼다; wait: 기다리다; stop: 멈추다;
      move: 옮기다; fetch: 가져오다, 불러오다, 받아오다, 당겨오다; export: 내보내다; give: 주다; see: 보다;
      report: 알리다; finish: 끝나다, 끝내다, 마치다, 끝마치다, 마무리하다, 끝맺다; have: 가지다, 갖다; enable: 켜다;
      disable: 끄다; hide: 숨기다, 감추다; find: 찾다; gather: 모으다; group: 묶다; mix: 섞다; print: 찍다;
      swallow: 삼키다; overwrite: 덮어쓰다; revert: 되돌리다; contain: 담다; handle: 다루다, 맡다; call: 부르다;
      reduce: 줄이다, 좁히다; indent: 들여쓰다; cut: 따다, 자르다, 끊다; delegate: 맡기다; block: 막다; reply: 답하다;
      occur: 생기다, 나다, 일어나다, 뜨다; say: 말하다; show: 보여주다;
      return: 돌려주다, 내려주다, 내려보내다, 되돌려주다; be: 이다; log: 로그를 남기다, 로그로 남기다, 로그에 남기다,
      로그를 찍다, 로그에 찍다, 로그로 찍다, 로그에 출력하다, 로그에 기록하다; miss: 모르다; know: 알다; choose: 고르다;
      draw: 그리다; extract: 뽑다, 꺼내다; fill: 채우다; empty: 비우다; increase: 늘리다, 높이다, 키우다, 늘어나다;
      lower: 낮추다, 내리다; attach: 걸다; discard: 버리다; expose: 드러내다, 드러나다; stack: 쌓다; press: 누르다;
      enter: 들어가다, 들어오다; appear: 나오다; break: 깨지다, 깨다; be slow: 느리다; differ: 다르다, 어긋나다;
      be unclear: 애매하다, 모호하다, 불확실하다, 불분명하다, 불명확하다, 확실하지 않다; forget: 잊다;
      force-push: 강제로 푸시하다; build: 세우다; ask for approval: 승인을 받다, 승인받다, 허락을 받다, 허락받다,
      허락을 구하다, 동의를 구하다, 동의를 받다, 승인을 구하다, 승인을 얻다, 허가를 받다, 동의를 얻다, 승인을 기다리다,
      승인을 요청하다; ask for confirmation: 확인을 받다, 확인받다, 확인을 구하다, 확인을 요청하다, 컨펌을 받다,
      컨펌받다, 사용자에게 확인하다; pass: 넘기다, 넘겨주다, 넘겨받다; proceed: 넘어가다, 나아가다;
      omit: 빠뜨리다, 빼먹다, 빠트리다; be missing: 빠지다; mask: 가리다; disappear: 사라지다; remain: 남다;
      fail: 터지다; crash: 죽다; kill: 죽이다; solve: 풀다; overlap: 겹치다; leak: 흘리다; take: 걸리다;
      cause: 일으키다; widen: 넓히다; trust: 믿다; look up: 찾아보다, 살펴보다, 알아보다;
      treat: 삼다, 여기다, 취급하다, 간주하다; specify: 밝히다; tag: 태그를 찍다, 태그를 달다; give up: 포기하다;
      break line: 줄을 바꾸다; be ambiguous: 헷갈리다; be large: 크다; be small: 작다; be long: 길다; be short: 짧다;
      be complex: 복잡하다; be dangerous: 위험하다; be hard: 어렵다; be fast: 빠르다; be flaky: 불안정하다;
      be empty: 비어 있다; mean: 뜻하다, 의미하다, 뜻이다; apologize: 사과하다; download: 내려받다; rewrite: 다시 쓰다;
      share: 나눠쓰다; depend: 기대다; upgrade: 버전을 올리다; be valid: 유효하다`,
    action: `use: 사용, 이용, 활용, 채택, 도입; write: 작성, 기술, 기재, 표기, 기입, 서술; implement: 구현;
      add: 추가, 첨부, 부여; create: 생성; delete: 삭제, 제거; edit: 수정, 편집; change: 변경;
      update: 갱신, 업데이트, 최신화; run: 실행, 구동, 기동, 가동; commit: 커밋; push: 푸시, 푸쉬;
      force-push: 강제 푸시, 포스 푸시; merge: 머지, 병합; rebase: 리베이스; squash: 스쿼시; deploy: 배포;
      release: 릴리스, 릴리즈, 해제, 출시; publish: 게시, 발행; build: 빌드; compile: 컴파일; test: 테스트;
      install: 설치; review: 리뷰, 검토; check: 확인, 검사, 체크, 점검; validate: 검증, 유효성 검사;
      format: 포맷, 포맷팅, 포매팅; lint: 린트, 린팅; manage: 관리; handle: 처리, 담당, 전담, 대응, 핸들링;
      store: 저장, 보관, 적재; return: 반환, 리턴; call: 호출; define: 정의; declare: 선언; set: 지정, 설정;
      configure: 구성; apply: 적용, 반영; include: 포함; exclude: 제외; keep: 유지, 보존; limit: 제한; follow: 준수;
      specify: 명시; omit: 생략, 누락; ignore: 무시; reply: 답변, 대답; respond: 응답; explain: 설명; ask: 질문, 문의;
      approve: 승인; request: 요청; report: 보고; summarize: 요약; translate: 번역; log: 로깅, 기록; print: 출력;
      import: 임포트; export: 익스포트; mock: 모킹, 목킹; inject: 주입; extend: 상속, 확장; convert: 변환;
      serialize: 직렬화; deserialize: 역직렬화; parse: 파싱; cache: 캐싱, 캐시; retry: 재시도, 재전송;
      access: 접근, 접속, 액세스; expose: 공개, 노출; hardcode: 하드코딩; refactor: 리팩터링, 리팩토링;
      split: 분리, 분할; sort: 정렬, 소팅; place: 위치; batch: 배치; move: 이동; copy: 복사, 복제, 복붙; share: 공유;
      reuse: 재사용; send: 전송, 전달, 발송, 송신; pass: 통과; fail: 실패; succeed: 성공; start: 시작;
      finish: 완료, 종료, 완성; stop: 중단, 중지; encrypt: 암호화; hash: 해싱, 해시; mask: 마스킹; pin: 고정;
      upgrade: 업그레이드; migrate: 이전, 전환; rollback: 롤백; reset: 초기화; enable: 활성화; disable: 비활성화;
      query: 조회; search: 검색; connect: 연결; communicate: 통신, 소통, 대화; render: 렌더링; name: 명명;
      document: 문서화; develop: 개발; work: 작업, 작동, 동작; branch: 분기; assume: 추측, 가정, 짐작, 추정;
      propose: 제안; expire: 만료; occur: 발생; provide: 제공; support: 지원; register: 등록; reference: 참조, 참고;
      depend: 의존; compare: 비교; calculate: 계산; show: 표시, 제시; replace: 대체, 교체; wrap: 래핑; sign: 서명;
      track: 추적; restart: 재시작; regenerate: 재생성; debug: 디버깅; analyze: 분석; optimize: 최적화; upload: 업로드;
      download: 다운로드; load: 로드, 로딩; clean up: 정리; exceed: 초과; represent: 표현; sync: 동기화; nest: 중첩;
      paginate: 페이징; style: 스타일링; wait: 대기; select: 선택; bypass: 우회; block: 차단; prevent: 방지;
      fix: 해결, 픽스; mention: 언급; back up: 백업; collect: 수집; extract: 추출; decide: 결정, 판단; prepare: 준비;
      guide: 안내; instruct: 지시; protect: 보호; map: 매핑; rename: 이름 변경; assign: 할당; mix: 혼용;
      recreate: 재작성; distinguish: 구분; measure: 측정; achieve: 달성, 충족, 만족; train: 학습, 훈련; predict: 예측;
      infer: 추론; evaluate: 평가; normalize: 정규화; preprocess: 전처리; visualize: 시각화; aggregate: 집계;
      join: 조인; filter: 필터링; compress: 압축; encode: 인코딩; decode: 디코딩; monitor: 모니터링; notify: 알림, 통보;
      schedule: 스케줄링; bundle: 번들링; subscribe: 구독; authorize: 인가; issue: 발급; round: 반올림;
      inline: 인라인화; cast: 캐스팅; await: 어웨이트; stub: 스텁; skip: 스킵; amend: 어멘드; tag: 태깅; allocate: 배정;
      insert: 삽입; combine: 결합; integrate: 연동; abbreviate: 축약; delegate: 위임; automate: 자동화; reproduce: 재현;
      propagate: 전파; restore: 복구, 복원; cancel: 취소; reject: 거부, 거절, 반려; discuss: 논의, 상의, 협의;
      consider: 고려; continue: 계속; sanitize: 새니타이즈; escape: 이스케이프; lock: 잠금; profile: 프로파일링;
      memoize: 메모이제이션; submit: 제출; collaborate: 협업; remove: 폐기, 폐지; rotate: 로테이션;
      provision: 프로비저닝; pack: 패킹; package: 패키징; standardize: 통일, 일원화, 단일화, 표준화; explore: 탐색;
      tune: 튜닝, 조정; fine-tune: 파인튜닝, 미세 조정; fetch: 패칭, 페칭, 페치; debounce: 디바운스, 디바운싱;
      throttle: 스로틀링, 쓰로틀링; obfuscate: 난독화; minify: 경량화; click: 클릭; detect: 감지, 탐지;
      accumulate: 누적; augment: 증강; crawl: 크롤링; leak: 유출, 누출; understand: 파악, 이해; investigate: 조사;
      find: 발견; increase: 증가; reduce: 감소, 축소; minimize: 최소화; improve: 개선; guarantee: 보장; identify: 식별;
      isolate: 격리; classify: 분류; group: 그룹화; list: 나열, 열거; quote: 인용; emphasize: 강조; agree: 합의;
      confirm: 컨펌; apologize: 사과; require: 요구; decrypt: 복호화; suppress: 억제; rerun: 재실행; redeploy: 재배포;
      redirect: 리다이렉트; receive: 수신; archive: 아카이브; scale: 스케일링; sample: 샘플링; shuffle: 셔플;
      concatenate: 이어 붙이기; iterate: 순회; instantiate: 인스턴스화; destructure: 구조 분해, 비구조화;
      reassign: 재할당; override: 오버라이드, 재정의; overload: 오버로딩; abstract: 추상화; encapsulate: 캡슐화;
      persist: 영속화; parallelize: 병렬화; localize: 현지화; internationalize: 국제화; revert: 리버트, 원복;
      clone: 클론; fork: 포크; check out: 체크아웃; cherry-pick: 체리픽; stash: 스태시;
      squash-merge: 스쿼시 머지, 스쿼시 병합; trace: 트레이싱; preview: 미리보기; preload: 프리로드; scroll: 스크롤;
      crash: 크래시; panic: 패닉; violate: 위반; bind: 바인딩; mount: 마운트; scan: 스캔; embed: 내장, 임베드;
      round down: 버림, 절사, 내림; round up: 올림; leave: 방치; contact: 연락; comment out: 주석 처리; close: 클로즈;
      open: 오픈; play: 재생; log out: 로그아웃; unwrap: 언래핑; force unwrap: 강제 언래핑; re-export: 재수출;
      set up: 셋업, 세팅; version: 버저닝; secure: 확보; design: 설계; allow: 용인; prioritize: 우선시;
      delete account: 탈퇴; sign up: 회원 가입, 가입`,
    noun: `all: 모든, 전체; each: 각, 매, 각각; new: 새, 새로운, 신규, 새로; existing: 기존; other: 다른, 기타;
      this: 이, 본, 해당; same: 같은, 동일한; single: 단일; 1: 하나, 한 개, 한 명; 2: 두, 둘, 두 개, 두 명;
      3: 세 개, 세 번, 세, 셋; multiple: 여러, 다중, 복수, 다수; at most: 최대; at least: 최소, 적어도;
      default: 기본, 기본값; legacy: 레거시; old: 오래된, 옛, 구버전; unused: 미사용, 안 쓰는;
      generated: 자동 생성된, 자동 생성; public: 퍼블릭; private: 비공개, 프라이빗; internal: 내부, 사내;
      external: 외부, 서드파티; global: 전역; local: 로컬, 지역; shared: 공통, 공용; real: 실제, 진짜;
      small: 작은, 사소한, 간단한, 소규모; large: 큰, 대규모, 거대한, 대용량, 대량; complex: 복잡한; regular: 일반;
      simple: 단순, 단순한; long: 긴; short: 짧은; related: 관련, 관련된; unrelated: 무관한, 관련 없는;
      sensitive: 민감한, 민감; temporary: 임시; static: 정적; dynamic: 동적; async: 비동기; synchronous: 동기;
      absolute path: 절대 경로; relative path: 상대 경로; manual: 수동; automatic: 자동; standard: 표준; custom: 커스텀;
      empty: 빈; latest: 최신; current: 현재; separate: 별도; first: 첫, 첫 번째; last: 마지막; immutable: 불변;
      unclear: 모호, 불명확, 애매; minimal: 최소한; end: 끝; English: 영어, 영문; Korean: 한국어, 한글, 국문;
      Japanese: 일본어; Chinese: 중국어; Spanish: 스페인어; language: 언어; python: 파이썬; java: 자바; kotlin: 코틀린;
      typescript: 타입스크립트; javascript: 자바스크립트; React: 리액트; docker: 도커; git: 깃; lombok: 롬복;
      Windows: 윈도우; android: 안드로이드; code: 코드; source: 소스; file: 파일; folder: 폴더, 디렉터리, 디렉토리;
      path: 경로; project: 프로젝트; repository: 저장소, 리포지토리, 레포지토리, 레포; package: 패키지;
      package manager: 패키지 매니저, 패키지 관리자; module: 모듈; library: 라이브러리; framework: 프레임워크;
      dependency: 의존성, 종속성; tool: 도구, 툴; version: 버전; command: 명령, 명령어, 커맨드; script: 스크립트;
      environment: 환경; environment variable: 환경 변수; production: 운영, 프로덕션, 상용; staging: 스테이징;
      profile: 프로필, 프로파일; server: 서버; dev server: 개발 서버; client: 클라이언트;
      frontend: 프론트엔드, 프런트엔드, 프론트; backend: 백엔드; app: 앱, 애플리케이션; mobile: 모바일; web: 웹, 인터넷;
      service: 서비스; controller: 컨트롤러; handler: 핸들러; layer: 계층, 레이어; domain: 도메인;
      entity: 엔티티, 엔터티; model: 모델; view: 뷰; screen: 화면; page: 페이지; component: 컴포넌트;
      function component: 함수형 컴포넌트, 함수 컴포넌트; class component: 클래스형 컴포넌트; function: 함수;
      arrow function: 화살표 함수; method: 메서드, 메소드, 방법; class: 클래스; interface: 인터페이스;
      type: 타입, 자료형; type hint: 타입 힌트; return type: 반환 타입, 리턴 타입; variable: 변수; constant: 상수;
      field: 필드; property: 속성, 프로퍼티; parameter: 파라미터, 매개변수, 인자, 인수; constructor: 생성자;
      constructor injection: 생성자 주입; field injection: 필드 주입; dependency injection: 의존성 주입; object: 객체;
      array: 배열; list: 목록, 리스트; string: 문자열; number: 숫자, 번호, 수치; integer: 정수; value: 값; key: 키;
      enum: 열거형; annotation: 어노테이션, 애너테이션, 애노테이션; hook: 훅; state: 상태; state management: 상태 관리;
      event: 이벤트; logic: 로직; business: 비즈니스; name: 이름, 명, 명칭; naming: 네이밍; identifier: 식별자;
      prefix: 접두사, 접두어, 머리말; suffix: 접미사; abbreviation: 약어, 축약어, 줄임말;
      camelCase: 카멜 케이스, 카멜, 카멜 표기법; snake_case: 스네이크 케이스, 스네이크, 스네이크 표기법;
      PascalCase: 파스칼 케이스, 파스칼, 파스칼 표기법; kebab-case: 케밥 케이스, 케밥; uppercase: 대문자;
      lowercase: 소문자; plural: 복수형; singular: 단수형; underscore: 언더스코어, 밑줄; hyphen: 하이픈;
      indentation: 들여쓰기, 인덴트; spaces: 공백, 스페이스; tabs: 탭; semicolon: 세미콜론;
      single quotes: 작은따옴표, 홑따옴표; double quotes: 큰따옴표, 쌍따옴표; brace: 중괄호; comma: 쉼표, 콤마;
      trailing comma: 후행 쉼표; trailing period: 마침표; line: 줄, 라인; length: 길이; cost: 비용;
      permission: 허락, 동의, 허가, 권한, 퍼미션; size: 용량, 크기, 사이즈; depth: 깊이; character: 문자, 글자;
      newline: 줄바꿈, 개행; emoji: 이모지, 이모티콘; comment: 주석, 코멘트; documentation: 문서; docstring: 독스트링;
      changelog: 변경 이력, 체인지로그; message: 메시지, 메세지; subject: 제목; body: 본문, 바디; text: 텍스트, 문구;
      sentence: 문장; formal tone: 존댓말, 경어, 합니다체, 합쇼체, 경어체, 높임말, 격식체;
      informal tone: 반말, 해요체, 평어, 평어체, 구어체; imperative: 명령형, 명령문; past tense: 과거형;
      format: 형식, 양식; style: 스타일, 방식; inline: 인라인; branch: 브랜치; main: 메인; feature: 기능, 피처;
      hotfix: 핫픽스; pull request: 풀 리퀘스트; issue: 이슈; ticket: 티켓; issue number: 이슈 번호; tag: 태그;
      history: 히스토리, 이력, 내역; draft: 초안, 드래프트; reviewer: 리뷰어; remote: 원격; conflict: 충돌;
      lockfile: 락 파일, 잠금 파일; change: 변경 사항; bug: 버그; plan: 계획; unit: 단위, 유닛; integration: 통합;
      snapshot: 스냅샷; coverage: 커버리지; mock: 목, 목 객체; fixture: 픽스처; case: 케이스; assertion: 단언;
      formatter: 포매터, 포맷터; linter: 린터; logger: 로거; log: 로그; level: 레벨; debug: 디버그; error: 에러, 오류;
      exception: 예외; warning: 경고; stack trace: 스택 트레이스; result: 결과; database: 데이터베이스, 디비;
      data: 데이터; table: 테이블, 표; column: 컬럼, 칼럼; index: 인덱스; query: 쿼리; schema: 스키마;
      migration: 마이그레이션; transaction: 트랜잭션; primary key: 기본 키; foreign key: 외래 키;
      stored procedure: 저장 프로시저; soft delete: 소프트 삭제, 논리 삭제, 소프트 딜리트;
      hard delete: 물리 삭제, 하드 삭제; record: 레코드; lazy loading: 지연 로딩; eager loading: 즉시 로딩;
      endpoint: 엔드포인트; header: 헤더; status: 상태 코드; port: 포트, 포트 번호; timeout: 타임아웃, 제한 시간;
      network: 네트워크; token: 토큰; access token: 액세스 토큰; refresh token: 리프레시 토큰; session: 세션;
      cookie: 쿠키; password: 비밀번호, 패스워드; secret: 시크릿, 비밀 키, 비밀 정보; personal data: 개인정보;
      authentication: 인증; security: 보안; input: 입력; date: 날짜; time: 시간; timestamp: 시각, 타임스탬프;
      timezone: 시간대, 타임존; lifetime: 유효 기간, 만료 시간, 유효 시간; money: 금액; count: 횟수, 개수;
      pagination: 페이지네이션; cursor: 커서; offset: 오프셋; image: 이미지; icon: 아이콘; color: 색상; form: 폼, 형태;
      button: 버튼; container: 컨테이너; queue: 큐; thread: 스레드; coroutine: 코루틴; callback: 콜백;
      loop: 반복문, 루프, 반복; ternary: 삼항 연산자; magic number: 매직 넘버; wildcard: 와일드카드;
      singleton: 싱글톤, 싱글턴; recursion: 재귀; early return: 조기 반환, 얼리 리턴;
      backward compatibility: 하위 호환성, 하위 호환; license: 라이선스; feature flag: 피처 플래그, 기능 플래그;
      alias: 별칭; extension: 확장자; root: 루트; structure: 구조; architecture: 아키텍처; pattern: 패턴;
      performance: 성능; user: 사용자, 유저; human: 사람, 인간; agent: 에이전트; subagent: 서브에이전트; bot: 봇;
      maintainer: 메인테이너, 담당자; admin: 관리자; team: 팀; developer: 개발자; customer: 고객, 고객사; payment: 결제;
      order: 주문, 순서; email: 이메일; requirement: 요구사항; information: 정보; content: 내용; problem: 문제;
      reason: 이유; mode: 모드; link: 링크; account: 계정; system: 시스템; browser: 브라우저; proxy: 프록시;
      skill: 스킬; option: 옵션; template: 템플릿; host: 호스트; official: 공식; parallel: 병렬;
      specific: 특정, 구체적, 개별; plain text: 평문; original: 원본; design: 설계; role: 역할; condition: 조건;
      area: 영역; literal: 리터럴; generic: 제네릭; decorator: 데코레이터; middleware: 미들웨어; router: 라우터;
      routing: 라우팅; plugin: 플러그인; resource: 리소스; instance: 인스턴스; memory: 메모리;
      virtual environment: 가상 환경; collection: 컬렉션; stream: 스트림; lambda: 람다; builder: 빌더; setter: 세터;
      getter: 게터; operator: 연산자; keyword: 키워드; statement: 구문; block: 블록; native: 네이티브;
      local storage: 로컬 스토리지; runner: 러너; suite: 스위트; author: 작성자, 저자; copyright: 저작권;
      association: 연관관계; rule: 규칙, 룰, 원칙; convention: 컨벤션, 규약; guideline: 가이드, 가이드라인, 지침;
      overview: 개요; coding: 코딩; workflow: 워크플로, 워크플로우; tech stack: 기술 스택; important: 중요;
      note: 주의, 주의사항, 비고; example: 예, 예시, 예제; bad: 나쁜, 잘못된; good: 좋은, 올바른;
      anti-pattern: 안티패턴; forbidden: 금지 사항, 금지된, 금지 목록, 금지 행위, 피해야 할 것, 하지 말 것들;
      do not: 하지 말아야 할 것, 하면 안 되는 것; troubleshooting: 문제 해결, 트러블슈팅; background: 배경, 백그라운드;
      : 사항, 것, 수, 등, 그, 좀, 잘, 또한, 만약, 정도, 기준, 기반, 표기법, 여부, 자체적, 측면, 만일, 혹시;
      real-time: 실시간; daily: 일간; weekly: 매주, 주간; mutable: 가변; dataset: 데이터셋; notebook: 노트북;
      weights: 가중치; seed: 시드; experiment: 실험; pipeline: 파이프라인; metric: 지표, 메트릭; chart: 차트, 그래프;
      report: 보고서, 리포트; dashboard: 대시보드; cluster: 클러스터; infrastructure: 인프라; region: 리전;
      bucket: 버킷; worker: 워커; job: 잡; process: 프로세스; storage: 스토리지; artifact: 산출물, 결과물;
      binary: 바이너리; asset: 에셋; font: 폰트, 글꼴; theme: 테마; dark mode: 다크 모드; layout: 레이아웃;
      animation: 애니메이션; accessibility: 접근성; navigation: 내비게이션, 네비게이션; modal: 모달; store: 스토어;
      context: 컨텍스트; props: 프롭스; selector: 셀렉터, 선택자; element: 요소; utility: 유틸, 유틸리티; helper: 헬퍼;
      wrapper: 래퍼; factory: 팩토리; mapper: 매퍼; bean: 빈 객체; pointer: 포인터; macro: 매크로; struct: 구조체;
      null: 널; boolean: 불리언; float: 실수, 부동소수점; decimals: 소수점; price: 가격; currency: 통화;
      member: 회원, 멤버; product: 상품, 제품; login: 로그인; phone number: 전화번호; address: 주소; console: 콘솔;
      terminal: 터미널; shell: 셸, 쉘; editor: 에디터; flag: 플래그; label: 라벨, 레이블; description: 디스크립션;
      table of contents: 목차; diagram: 다이어그램; screenshot: 스크린샷; release notes: 릴리스 노트;
      monorepo: 모노레포; workspace: 워크스페이스; runtime: 런타임; compiler: 컴파일러; strict: 엄격;
      concurrency: 동시성; pool: 풀; connection: 커넥션; retention: 보관 기간, 보존 기간; interval: 간격, 주기;
      period: 기간; limit: 한도, 상한; width: 너비, 폭, 가로; complexity: 복잡도; alphabetical: 알파벳;
      top: 상단, 맨 위, 최상단; bottom: 하단; parent: 상위, 부모; sub: 하위; raw: 원시, 생; hand-written: 수기;
      open source: 오픈소스; paid: 유료; weekend: 주말; Friday: 금요일; duplicate: 중복;
      side effect: 부수 효과, 사이드 이펙트; union: 유니온; optional: 옵셔널; barrel: 배럴; milliseconds: 밀리초;
      percent: 퍼센트; tdd: 테스트 주도 개발; certificate: 인증서; own: 자체, 자신, 본인, 자기; inter: 간; heap: 힙;
      menu: 메뉴; beta: 베타; wiki: 위키; composable: 컴포저블; keystore: 키스토어; target: 대상, 타깃, 타겟;
      topic: 토픽; replica: 레플리카, 복제본; pod: 파드; namespace: 네임스페이스; health check: 헬스 체크;
      goroutine: 고루틴; channel: 채널; buffer: 버퍼; socket: 소켓; protocol: 프로토콜; volume: 볼륨;
      registry: 레지스트리; manifest: 매니페스트; provider: 프로바이더; game: 게임; engine: 엔진; texture: 텍스처;
      scene: 씬; physics: 물리; simulation: 시뮬레이션; frame: 프레임; audio: 오디오; shader: 셰이더;
      hardware: 하드웨어; firmware: 펌웨어; register: 레지스터; interrupt: 인터럽트; sensor: 센서; driver: 드라이버;
      desktop: 데스크톱; platform: 플랫폼; cause: 원인; intermediate: 중간; unknown: 모르는;
      local time: 한국 시간, 현지 시간, 로컬 시간; exact: 정확한; caret: 캐럿; range: 범위;
      sequential: 순차, 순차적인, 순차적; card: 카드; reasonable: 합리적인; atomic: 원자적;
      bullet points: 불릿, 글머리 기호; monolith: 모놀리스, 모놀리식; microservice: 마이크로서비스; optimistic: 낙관적;
      pessimistic: 비관적; exponential backoff: 지수 백오프; polling: 폴링; websocket: 웹소켓; subquery: 서브쿼리;
      design token: 디자인 토큰; conventional commits: 컨벤셔널 커밋; cart: 장바구니; inventory: 재고; refund: 환불;
      Spring: 스프링; django: 장고; gradle: 그레이들, 그래들; maven: 메이븐; redis: 레디스; kafka: 카프카;
      kubernetes: 쿠버네티스; terraform: 테라폼; tailwind: 테일윈드; redux: 리덕스; prettier: 프리티어; jira: 지라;
      Notion: 노션; Slack: 슬랙; github: 깃허브; pandas: 판다스; pytorch: 파이토치; tensorflow: 텐서플로, 텐서플로우;
      mybatis: 마이바티스; write: 쓰기; read: 읽기; read-only: 읽기 전용; dedicated: 전용;
      any: 어떤, 어떠한, 아무, 어느, 임의의; I: 내가, 제가; we: 우리, 저희; exactly: 딱; 4: 네 개, 네 칸; 1 line: 한 줄;
      once: 한 번; next: 다음; previous: 직전; initial: 초기, 최초; final: 최종; prior: 사전; non: 비;
      both: 양쪽, 둘 다; only: 유일한, 유일; some: 일부; remaining: 나머지; multi-line: 여러 줄; high: 높은; low: 낮은;
      heavy: 무거운; lightweight: 가벼운, 경량; thin: 얇은; deep: 깊은; detailed: 자세한; explicit: 명시적, 명확한;
      implicit: 암시적, 암묵적; random: 랜덤, 무작위, 난수; flaky: 플레이키; stable: 안정; safe: 안전한;
      dangerous: 위험; urgent: 긴급; invalid: 유효하지 않은; valid: 유효한; idle: 유휴; fake: 가짜, 더미; pure: 순수;
      anonymous: 익명; abstract: 추상; personal: 개인; independent: 독립; circular: 순환; serial: 직렬, 시리얼;
      concurrent: 동시; incremental: 증분; permanent: 영구; idempotent: 멱등, 멱등성; unnecessary: 불필요한;
      necessary: 필요한; surrounding: 주변; free: 무료; unique: 고유, 유니크; one-way: 단방향; two-way: 양방향;
      functional: 함수형; declarative: 선언형, 선언적; named: 네임드; structured: 구조화, 구조화된;
      breaking: 브레이킹, 파괴적; monthly: 매월, 월간; nightly: 야간; scheduled: 정기; am: 오전, 새벽, 아침;
      pm: 오후, 저녁; weekday: 평일; Monday: 월요일; Tuesday: 화요일; Wednesday: 수요일; Thursday: 목요일;
      business hours: 업무 시간; deadline: 기한, 마감; version number: 버전 번호; ticket number: 티켓 번호;
      ID number: 주민등록번호, 주민번호; private key: 개인 키;
      target branch: 대상 브랜치, 베이스 브랜치, 타깃 브랜치, 타겟 브랜치; base: 베이스; part: 부분; item: 항목;
      threshold: 임계값, 임계치, 기준치, 하한; goal: 목표, 목적; purpose: 용도; conditional: 조건문, 조건부;
      boundary: 경계; responsibility: 책임; policy: 정책; procedure: 절차; step: 단계, 스텝; progress: 진행 상황;
      conclusion: 결론; evidence: 근거; intent: 의도; meaning: 의미; opinion: 의견; feedback: 피드백; preamble: 서론;
      greeting: 인사; typo: 오타; incident: 장애, 사고; vulnerability: 취약점; patch: 패치; major: 메이저;
      minor: 마이너; edition: 에디션; semantic versioning: 시맨틱 버저닝, 유의적 버전; trunk-based: 트렁크 기반;
      submodule: 서브모듈; worktree: 워크트리; merge commit: 머지 커밋, 병합 커밋; dead code: 데드 코드, 죽은 코드;
      source map: 소스맵; crate: 크레이트; bundler: 번들러; bundle: 번들; parser: 파서; generator: 제너레이터, 생성기;
      debugger: 디버거; emulator: 에뮬레이터; simulator: 시뮬레이터; adapter: 어댑터; interceptor: 인터셉터;
      listener: 리스너; receiver: 리시버; filter: 필터; scheduler: 스케줄러; consumer: 컨슈머; producer: 프로듀서;
      broker: 브로커; manager: 매니저; serializer: 시리얼라이저; view model: 뷰모델; use case: 유스케이스, 유즈케이스;
      implementation: 구현체; action: 액션; reducer: 리듀서; trigger: 트리거; signal: 시그널; closure: 클로저;
      promise: 프로미스; reactive: 리액티브; composition: 컴포지션, 합성; mixin: 믹스인; monkey patch: 몽키 패치;
      reflection: 리플렉션; comprehension: 컴프리헨션; chaining: 체이닝; spread: 스프레드, 전개; guard clause: 가드 절;
      expression: 표현식; regular expression: 정규식, 정규 표현식; syntax: 문법; placeholder: 플레이스홀더;
      type inference: 타입 추론; type assertion: 타입 단언; return value: 반환값, 리턴값;
      expected value: 기대값, 기댓값; smart: 스마트; mutex: 뮤텍스; lock: 락; dictionary: 딕셔너리; map: 맵;
      tuple: 튜플; entry point: 진입점, 엔트리 포인트; fallback: 폴백; scope: 스코프; quotes: 따옴표; backticks: 백틱;
      parenthesis: 괄호, 소괄호; bracket: 대괄호; colon: 콜론; slash: 슬래시; asterisk: 별표; exclamation mark: 느낌표;
      punctuation: 문장 부호; blank line: 빈 줄; bold: 볼드, 굵은 글씨; paragraph: 문단, 단락; term: 용어; word: 단어;
      noun: 명사, 명사형; verb: 동사; tone: 문체, 어조, 말투, 톤; present tense: 현재형; passive voice: 수동태;
      UPPER_SNAKE_CASE: 대문자 스네이크 케이스, 어퍼 스네이크 케이스; locale: 로케일; multilingual: 다국어;
      section: 섹션; heading: 헤딩; footer: 푸터, 꼬리말; trailer: 트레일러; checklist: 체크리스트; markdown: 마크다운;
      site: 사이트; cloud: 클라우드; machine: 머신; device: 기기, 디바이스, 단말; disk: 디스크; gateway: 게이트웨이;
      load balancer: 로드 밸런서; reverse: 리버스; mirror: 미러; serverless: 서버리스; canary: 카나리;
      blue-green: 블루 그린; rolling: 롤링; traffic: 트래픽; rate limit: 레이트 리밋, 속도 제한;
      latency: 지연, 지연 시간; frequency: 빈도; ratio: 비율; precision: 정밀도; quality: 품질; priority: 우선순위;
      offline: 오프라인; payload: 페이로드; origin: 오리진, 출처; audit: 감사; telemetry: 텔레메트리; alert: 알람, 경보;
      statistics: 통계; master: 마스터; relation: 관계; cascade: 캐스케이드; constraint: 제약, 제약 조건;
      partition: 파티션; row: 행, 로우; auto-increment: 자동 증가; sequence: 시퀀스; fetch join: 페치 조인, 패치 조인;
      toast: 토스트; dialog: 다이얼로그, 대화상자; popup: 팝업; tooltip: 툴팁; spinner: 스피너; skeleton: 스켈레톤;
      breakpoint: 브레이크포인트, 중단점; responsive: 반응형; spacing: 여백; height: 높이, 세로; alt text: 대체 텍스트;
      video: 동영상, 영상, 비디오; thumbnail: 썸네일; advertisement: 광고; story: 스토리; Storybook: 스토리북;
      storyboard: 스토리보드; Auto Layout: 오토 레이아웃; widget: 위젯; touch: 터치; focus: 포커스; keychain: 키체인;
      spec: 스펙, 명세; scenario: 시나리오; regression: 회귀; smoke: 스모크; load: 부하; benchmark: 벤치마크;
      hyperparameter: 하이퍼파라미터; learning rate: 학습률; gradient: 그래디언트, 기울기; loss: 손실;
      epoch: 에폭, 에포크; checkpoint: 체크포인트; optimizer: 옵티마이저; cross-validation: 교차 검증;
      missing value: 결측치, 결측값; outlier: 이상치; embedding: 임베딩; vector: 벡터; tensor: 텐서; classifier: 분류기;
      sample: 샘플; cell: 셀; dataframe: 데이터프레임; prompt: 프롬프트; task: 태스크; coordinate: 좌표;
      settlement: 정산; tax: 세금, 부가세; balance: 잔액; bank: 은행; tenant: 테넌트; nickname: 닉네임; social: 소셜;
      Kakao: 카카오; Naver: 네이버; Google: 구글; Linux: 리눅스; Jenkins: 젠킨스; Swagger: 스웨거; Figma: 피그마;
      Flutter: 플러터; Swift: 스위프트; Rust: 러스트; owner: 소유자, 오너, 책임자; lead: 팀장, 리드, 리더;
      assistant: 어시스턴트; Claude: 클로드; co-author: 공동 작성자; behavior: 행동; compatibility: 호환성, 호환;
      readability: 가독성; consistency: 일관성; algorithm: 알고리즘; category: 카테고리; impact: 영향;
      flow: 흐름, 플로우; boilerplate: 보일러플레이트; best practice: 모범 사례; mistake: 흔한 실수, 자주 하는 실수;
      bad example: 나쁜 예, 잘못된 예; duration: 노출 시간, 표시 시간, 유지 시간, 지속 시간; node: 노드; photo: 사진;
      total: 합계; situation: 상황; someone: 누군가; company: 타사, 회사; competitor: 경쟁사; tutorial: 튜토리얼;
      blog: 블로그; colleague: 동료; freeze: 프리즈, 동결; detail: 상세; chunk: 청크; webhook: 웹훅; sprite: 스프라이트;
      lock screen: 잠금 화면; push notification: 푸시 알림; trial: 체험; design document: 설계 문서, 설계서;
      retry count: 재시도 횟수`,
  },
};
