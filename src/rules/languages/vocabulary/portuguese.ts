import type { SpacedLanguage } from "../language.js";

export const PORTUGUESE: SpacedLanguage = {
  signs: `como padrão idioma os um uma de da das dos em na nas nos com sem para por que se é são ao aos seu sua cada
    todo_o toda todos todas nunca sempre não jamais antes depois deve devem você usar utilize utilizar evite evitar
    escreva escrever adicione faça fazer prefira mantenha crie rode está estão apenas somente ou pelo pela proibido
    proibida obrigatório permitido exemplo exemplos testes regras código convenções comandos segurança documentação
    dependências erros comentários indentação espaços aspas caracteres linhas máximo mínimo cobertura português inglês
    produção desenvolvimento importante nomes arquivos versão porta`,
  letters: /[ãõ]|ç[aoõã]|ê[ns]/,
  infinitive: /(?<=..)[aei]r$/,
  conjugation: `: a, am, e, em, ara, arao, era, erao; infinitive: ar, er, ir; participle: ado, ada, ados, adas, ido,
    ida, idos, idas; habit: amos, emos, imos; and: ando, endo, indo; past: ava, avam, avamos, ia, iam, iamos, ou, eu,
    iu, aram, eram`,
  declension: /(?<=...)(?:ao|oes|[aeo]s?|m|n?s)$/,
  cognates: "tion: cao, coes; ity: idade, idades; ly: amente, mente; nce: ncia, ncias",
  split(word) {
    const [, preposition, article] = /^(n|d|pel)([oa]s?)$/i.exec(word) ?? [];
    if (preposition && article) return [{ n: "em", d: "de" }[preposition.toLowerCase()] ?? "por", article];
    return word === "é" || word === "É" ? ["seja"] : [word.replace(/-(?:se|l?[oa]s?)$/, "")];
  },
  words: {
    mood: `not: não, evite, evitar, evita, evitamos, nenhum, nenhuma, ninguém; not must: nunca, jamais, proibido,
      proibida, proibidos, proibidas, vedado, nada de, em hipótese alguma, de forma alguma; must: deve, devem, devemos,
      deverá, deveria, precisa, precisam, tem que, tem de, obrigatório, obrigatória, obrigatórios, obrigatórias,
      lembre de, certifique de;
      may: pode, podem, podemos, permitido, permitida, permitidos, permitidas, fique à vontade para;
      needless: não precisa, não precisam, não é necessário, não é preciso, não é obrigatório;
      prefer: prefira, preferir, preferimos, priorize, dê preferência a, de preferência, procure, tente;
      past: foi, foram, era, eram; : me, você, por favor`,
    adverb: `always: sempre, sem exceção, sem exceções, obrigatoriamente;
      only: apenas, somente, só, exclusivamente, unicamente; usually: normalmente, geralmente; also: também;
      by default: por padrão; where possible: se possível, sempre que possível, quando possível;
      if needed: se necessário, quando necessário; directly: diretamente, direto; immediately: imediatamente;
      automatically: automaticamente; manually: manualmente, à mão; first: primeiro; then: depois, então;
      previously: antigamente, anteriormente; freely: livremente; on your own: por conta própria, sozinho;
      without asking: sem perguntar, sem pedir permissão, sem pedir confirmação, sem consultar; locally: localmente;
      here: aqui; temporarily: temporariamente, por enquanto; as an exception: excepcionalmente;
      otherwise: caso contrário; : já, muito, bem, antes`,
    opener: `if: se, caso, desde que; only if: somente se, apenas se, só se; when: quando, sempre que, assim que;
      before: antes de; after: depois de, após; while: enquanto; until: até que;
      unless: a menos que, a não ser que, exceto se, salvo se; except when: exceto quando;
      because: porque, pois, já que; so: para que, portanto, por isso; even if: mesmo que, mesmo se, embora; that: que;
      where: onde`,
    preposition: `of: de; in: em, dentro de; to the: ao, aos; with: com, usando, utilizando;
      via: via, por meio de, através de; without: sem; for: para, pra; by: por; from: a partir de, desde; on: sobre;
      under: sob, abaixo de, menos de; over: acima de, mais de; between: entre; against: contra; as: como;
      during: durante; instead of: em vez de, ao invés de, no lugar de, e não; except: exceto, salvo; out of: fora de;
      next to: ao lado de, junto de, junto ao; up to: até; at most: no máximo;
      at least: no mínimo, pelo menos, ao menos; for example: por exemplo, ex; including: inclusive, incluindo;
      exactly: exatamente; or higher: ou superior, ou mais; at the end of: no final de, no fim de, ao final de`,
    conjunction: "and: e; or: ou, nem; but: mas, porém",
    determiner: `the: o, a, os, as; a: um, uma; all: todo, toda, todos, todas, todo o, toda a, todos os, todas as;
      each: cada; any: qualquer; this: este, esta, esse, essa, estes, estas; in this: neste, nesta, nesse, nessa;
      your: seu, sua, seus, suas; our: nosso, nossa; other: outro, outra, outros, outras; several: vários, várias;
      a single: um único, uma única; 2: dois, duas; 3: três; 4: quatro; 5: cinco; 10: dez`,
    verb: `use: usar, utilizar, adotar; do: fazer, façar, faz, realizar;
      be: ser, está, seja, sejam, são, estar, estão, ficar, fiquer, vai, vão; have: ter, tem, tenhar;
      write: escrever, redigir; add: adicionar, acrescentar; create: criar; generate: gerar;
      delete: apagar, apaguer, excluir, deletar, remover, destruir; edit: editar, modificar, modifiquer, alterar, mexer;
      change: mudar; update: atualizar; run: executar, rodar; commit: commitar, comitar, versionar; push: subir, subar;
      merge: mesclar, mergear; deploy: implantar; publish: publicar, publiquer; build: compilar, construir;
      test: testar; install: instalar; review: revisar; check: consultar, verificar, verifiquer, conferir;
      validate: validar; format: formatar; manage: gerenciar, gerir; handle: tratar;
      store: armazenar, salvar, guardar, gravar; return: retornar, devolver; call: chamar; define: definir;
      declare: declarar; set: configurar; put: colocar, coloquer; apply: aplicar, apliquer; include: incluir;
      contain: conter; keep: manter, mantenhar, mantém; leave: deixar; limit: limitar; follow: seguir, sigar, respeitar;
      omit: omitir; specify: indicar, informar; skip: pular; ignore: ignorar; reply: responder;
      explain: explicar, expliquer; ask: perguntar, pedir, peçar, solicitar; confirm: confirmar; approve: aprovar;
      log: registrar, logar; import: importar; export: exportar; mock: simular, mockar; inject: injetar;
      extend: herdar, estender; convert: converter; access: acessar; expose: expor, exponhar; refactor: refatorar;
      split: dividir, separar; sort: ordenar; move: mover; send: enviar; pass: passar;
      exceed: exceder, ultrapassar, passar de; fail: falhar; start: começar, iniciar; finish: terminar, finalizar;
      pin: fixar; migrate: migrar; enable: ativar, habilitar; disable: desativar, desabilitar;
      fetch: buscar, busquer, obter; name: nomear; document: documentar; comment: comentar; work: trabalhar;
      expire: expirar; need: exigir, requerer; show: mostrar, exibir; replace: substituir; throw: lançar;
      catch: capturar; read: ler; open: abrir; wait: esperar, aguardar; indent: indentar; implement: implementar;
      rewrite: reescrever; fix: corrigir, corrijar; mean: significar; sign: assinar; accept: aceitar; reject: rejeitar;
      load: carregar, carreguer; choose: escolher; encrypt: criptografar; round: arredondar; rename: renomear;
      mention: mencionar; listen: escutar; print: imprimir; annotate: tipar, anotar; group: agrupar;
      wrap: envolver, encapsular; force: forçar; mark: marcar, marquer; paginate: paginar; allow: permitir`,
    action: `commit: commit; push: push; force-push: force push, push forçado; merge: merge; rebase: rebase;
      squash: squash; deploy: deploy; mock: mock; log: log; build: build; cache: cache`,
    adjective: `new: novo; existing: existente; old: antigo; legacy: legado; same: mesmo; own: próprio; only: único;
      public: público; private: privado; internal: interno; external: externo, de terceiros; global: global, globais;
      local: local, locais; shared: compartilhado; real: real, reais; fake: falso; small: pequeno; large: grande;
      short: curto; brief: breve, conciso; detailed: detalhado; sensitive: sensível, sensíveis; async: assíncrono;
      absolute: absoluto; relative: relativo; default: padrão; current: atual; full: completo, inteiro; maximum: máximo;
      minimum: mínimo; exact: exato; explicit: explícito; unit: unitário; functional: funcional, funcionais;
      raw: puro, cru; main: principal; unused: não utilizado, não usado; written: escrito; done: feito; named: nomeado;
      e2e: de ponta a ponta; important: importante; bad: ruim; wrong: errado, incorreto; good: bom, correto;
      imperative: imperativo; magic: mágico; numeric: numérico`,
    noun: `English: inglês; Portuguese: português; Spanish: espanhol; language: idioma, linguagem; code: código;
      file: arquivo, ficheiro; folder: pasta, diretório; path: caminho; route: rota; project: projeto;
      repository: repositório; version control: controle de versão; package: pacote; manager: gerenciador;
      module: módulo; ES modules: módulo es; library: biblioteca; dependency: dependência; tool: ferramenta;
      version: versão; command: comando; configuration: configuração; environment: ambiente;
      environment variable: variável de ambiente, variáveis de ambiente; production: produção; staging: homologação;
      development: desenvolvimento; server: servidor; client: cliente; app: aplicação, aplicativo; service: serviço;
      controller: controlador; layer: camada; entity: entidade; model: modelo; screen: tela; page: página;
      component: componente; function: função; method: método; class: classe; type: tipo;
      type annotation: anotação de tipo, tipagem; variable: variável, variáveis; constant: constante; field: campo;
      property: propriedade; parameter: parâmetro, argumento; constructor: construtor; injection: injeção;
      object: objeto; number: número; cents: centavo; value: valor; key: chave; state: estado;
      management: gerenciamento; logic: lógica; business: negócio; name: nome; identifier: identificador;
      prefix: prefixo; uppercase: maiúscula; lowercase: minúscula; indentation: indentação, recuo; spaces: espaço;
      tabs: tabulação; semicolon: ponto e vírgula; single quotes: aspas simples; double quotes: aspas duplas;
      line: linha; length: comprimento; size: tamanho; characters: caractere; comment: comentário;
      documentation: documentação; message: mensagem; subject: assunto; title: título; body: corpo; text: texto;
      format: formato; formatting: formatação; style: estilo; summary: resumo; response: resposta; branch: ramo;
      feature: funcionalidade; history: histórico; draft: rascunho; reviewer: revisor; review: revisão;
      approval: aprovação, autorização; permission: permissão; confirmation: confirmação; change: mudança, alteração;
      task: tarefa; test: teste; integration: integração; coverage: cobertura; error: erro, falha; exception: exceção;
      database: banco de dados, base de dados, banco; data: dado; table: tabela; column: coluna; query: consulta;
      schema: esquema; migration: migração; primary key: chave primária; foreign key: chave estrangeira;
      soft delete: exclusão lógica; access: acesso; request: requisição; call: chamada; header: cabeçalho; port: porta;
      timeout: tempo limite; attempt: tentativa; network: rede; session: sessão; password: senha;
      secret: segredo, credencial, credenciais; authentication: autenticação; security: segurança; input: entrada;
      date: data; timezone: fuso horário; seconds: segundo; minutes: minuto; hours: hora; days: dia; times: vez, vezes;
      money: dinheiro, valor monetário; limit: limite; item: item; image: imagem; icon: ícone; form: formulário;
      queue: fila; memory: memória; user: usuário, utilizador; human: humano, pessoa; agent: agente; team: equipe;
      rule: regra; convention: convenção; note: nota, observação; example: exemplo; system: sistema;
      navigation: navegação; virtual environment: ambiente virtual; order: pedido; payment: pagamento; price: preço;
      button: botão; list: lista; color: cor, cores; level: nível; word: palavra; attribute: atributo; string: cadeia;
      transaction: transação; validation: validação; pagination: paginação; interface: interface; browser: navegador;
      machine: máquina; container: contêiner; end: final, fim`,
  },
};
