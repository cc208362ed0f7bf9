import type { SpacedLanguage } from "../language.js";

export const SPANISH: SpacedLanguage = {
  signs: `dos como el la los las un una de del en con sin para por que y se es son al su sus lo cada todo_el toda todos
    todas nunca siempre jamás antes después debe deben debes hay usa usar no_uses utiliza utilizar utilices usamos
    evita evitar ejecuta ejecutar escribe escribir añade añadir añadas haz hagas hacer prefiere preferir mantén crea
    crear crees edites modifiques está están nada solo sólo prohibido prohibida prohibidos prohibiciones obligatorio
    permitido ejemplo ejemplos incorrecto correcto mal pruebas reglas estilo código convenciones comandos seguridad
    documentación dependencias ramas errores comentarios idioma indentación sangría espacios tabulaciones comillas
    caracteres líneas máximo mínimo cobertura español inglés producción desarrollo importante nota nombres archivos
    versión puerto agrega valida documenta instala importa exporta guarda responde pregunta incluye incluyas borres
    elimines elimina toques subas dejes escribas ejecutes agregues mezcles puedes puede pueden sigue indenta formatea
    funciones fichero ficheros prefijo tabuladores`,
  letters: /[ñáíóú¿¡]/,
  infinitive: /(?<=..)[aei]r$/,
  conjugation: `: a, as, an, e, es, en, ad, ed, ara, aran, era, eran, ira, iran, alo, ala, alos, alas, elo, ela, elos,
    elas, ale, ele, ame, eme, ate; infinitive: ar, er, ir, arlo, arla, arlos, arlas, erlo, erla, erlos, erlas, irlo,
    irla, irlos, irlas, arle, arme; infinitive passive: arse, erse, irse; participle: ado, ada, ados, adas, ido, ida,
    idos, idas; habit: amos, emos, imos; and: ando, endo, iendo; past: aba, aban, abamos, ia, ian, iamos, o, io, aron,
    ieron, aste, iste`,
  declension: /(?<=...)(?:[aeo]s?|s)$/,
  cognates: "tion: cion, ciones; ity: idad, idades; ly: amente, mente; nce: ncia, ncias",
  words: {
    mood: `not: no, evita, evitar, evite, evites, evitad, evitamos, ningún, ninguna, ninguno, tampoco, ya no, se evita,
      se evitan, deja de, nadie, no se recomienda; not must: nunca, jamás, prohibido, prohibida, prohibidos, prohibidas,
      se prohíbe, se prohíben, queda prohibido, nada de, no se permite, no se permiten, no se admite, no se admiten,
      no se aceptan, bajo ningún concepto, en ningún caso, bajo ninguna circunstancia, vetado; must: debe, deben, debes,
      debemos, deberá, deberán, debería, deberían, deberías, se debe, se deben, hay que, tiene que, tienen que,
      tienes que, ha de, han de, obligatorio, obligatoria, obligatorios, obligatorias, es necesario, asegúrate de,
      asegúrate de que, recuerda, no olvides, se exige, se requiere; may: poder, puedes, puede, pueden, podemos,
      se puede, se pueden, se permite, se permiten, permitido, permitida, permitidos, permitidas, no dudes en,
      siéntete libre de; needless: no hace falta, no hace falta que, no es necesario, no es necesario que, no necesitas,
      no tienes que, no es obligatorio, no necesita, no necesitan, no requiere, no requieren; prefer: prefiere,
      preferir, preferimos, prefiera, prioriza, priorizar, se prefiere, se prefieren, se recomienda, preferiblemente,
      preferentemente, procura, intenta, conviene; passive: se;
      past: ha, han, he, hemos, fue, fueron, era, eran, había, solía, solíamos;
      : hayas, haya, me, te, le, les, nos, lo, por favor, tú`,
    adverb: `always: siempre, sin excepción, sin excepciones, en todo momento, obligatoriamente, estrictamente,
      terminantemente, totalmente, absolutamente; only: solo, solamente, únicamente, exclusivamente;
      once per day: una vez al día; usually: suele, suelen, normalmente, generalmente, en general;
      also: también, además; by default: por defecto;
      where possible: si es posible, cuando sea posible, siempre que sea posible, siempre que puedas, en lo posible;
      if needed: si es necesario, si hace falta, cuando sea necesario, cuando haga falta;
      directly: directamente, directo; immediately: inmediatamente, de inmediato, enseguida;
      automatically: automáticamente, de forma automática; manually: manualmente, a mano, de forma manual;
      first: primero; then: luego; afterwards: después; previously: hace años, hace tiempo, hace meses, el año pasado,
      antiguamente, anteriormente, en el pasado, hasta ahora; freely: libremente, con libertad;
      on your own: por tu cuenta, tú mismo, por iniciativa propia; without asking: sin preguntar, sin consultar,
      sin pedir permiso, sin pedir confirmación, sin confirmar, sin avisar; locally: en local, localmente; here: aquí;
      temporarily: temporalmente, por ahora; as an exception: excepcionalmente, como excepción;
      separately: por separado; in detail: en detalle, con detalle; instead: en su lugar;
      otherwise: de lo contrario, si no; : ya, muy, bien, antes, ahí, así;
      one at a time: de una en una, de uno en uno, una por una, uno por uno; up to date: al día;
      when in doubt: ante la duda, en caso de duda`,
    opener: `if: si, en caso de que, siempre que; only if: solo si, únicamente si;
      when: cuando, cada vez que, en cuanto; only when: solo cuando; before: antes de, antes de que;
      after: después de, tras, después de que, una vez que; while: mientras; until: hasta que;
      unless: salvo que, a menos que, a no ser que, excepto si, salvo si; except when: excepto cuando, salvo cuando;
      because: porque, ya que, puesto que, pues, dado que;
      so: por si, por eso, para que, así que, de modo que, por lo que;
      even if: ni siquiera si, aun cuando, aunque, incluso si; that: que; where: donde; without: sin que`,
    preposition: `of: de, del; in: en, dentro de, dentro del; to: a, hacia; to the: al; with: con, usando, utilizando;
      via: mediante, a través de, a través del, vía, por medio de; without: sin; for: para; by: por;
      from: desde, a partir de, a partir del; on: sobre;
      under: bajo, debajo de, por debajo de, por debajo del, menos de; over: por encima de, por encima del, más de;
      between: entre; against: contra; per: según; as: como; during: durante;
      instead of: en lugar de, en vez de, en lugar del, en vez del, y no, antes que, frente a;
      except: excepto, salvo, a excepción de; out of: fuera de, fuera del;
      next to: junto a, junto al, al lado de, al lado del; up to: hasta;
      at most: como máximo, como mucho, un máximo de, máximo de, a lo sumo;
      at least: al menos, como mínimo, por lo menos, un mínimo de, un mínimo del, mínimo de;
      for example: por ejemplo, p. ej, ej; including: incluidos, incluidas, incluido, incluyendo;
      even for: incluso para, ni siquiera para; even in: incluso en, ni siquiera en; even: incluso, ni siquiera;
      or higher: o superior, o posterior, o más; or less: o menos; exactly: exactamente;
      at the end of: al final de, al final del; at the start of: al principio de, al inicio de`,
    conjunction: "and: y, e; or: o, u, ni; but: pero, sino",
    determiner: `the: el, la, los, las; a: un, una, unos, unas;
      all: todo, toda, todos, todas, todo el, toda la, todos los, todas las; each: cada; any: cualquier, algún, alguna;
      this: este, esta, estos, estas, ese, esa, esos, esas; your: tu, tus; its: su, sus;
      our: nuestro, nuestra, nuestros, nuestras; my: mi, mis; other: otro, otra, otros, otras; several: varios, varias;
      a single: un solo, una sola, un único, una única; anything: nada, algo; 2: dos; 3: tres; 4: cuatro; 5: cinco;
      8: ocho; 10: diez; 15: quince; 20: veinte; 30: treinta`,
    verb: `use: usar, utilizar, utilicer, emplear; do: hacer, hagar, haz, realizar, realicer, hazlo;
      be: ser, está, están, esté, estén, es, son, sea, sean, estar, quedar, ir, va, van, vaya, vayan;
      have: tener, tiener, tengar, llevar, haber; write: escribir, redactar; add: añadir, agregar, agreguer;
      create: crear; generate: generar; delete: borrar, eliminar, quitar, suprimir;
      edit: editar, modificar, modifiquer, tocar, toquer, alterar; change: cambiar; update: actualizar, actualicer;
      run: ejecutar, correr, lanzar, lancer, arrancar, levantar;
      commit: commitear, comitear, versionar, confirmar los cambios; push: subir, pushear, empujar;
      merge: fusionar, mergear, integrar; rebase: rebasar; deploy: desplegar, despliegar, desplieguer;
      publish: publicar, publiquer; build: compilar, construir, construyer; test: probar, pruebar, testear;
      install: instalar; review: revisar; check: consultar, comprobar, compruebar, verificar, verifiquer;
      validate: validar; format: formatear; manage: gestionar, administrar; handle: manejar, tratar;
      store: guardar, almacenar, persistir; return: devolver, devuelver, retornar; call: llamar, invocar;
      define: definir; declare: declarar; set: configurar, establecer, poner a;
      put: poner, pon, pongar, colocar, coloquer, ubicar, meter; apply: aplicar, apliquer; include: incluir, incluyer;
      contain: contener, contiener; exclude: excluir, excluyer; keep: mantener, manten, mantiener, mantengar, conservar;
      leave: dejar; limit: limitar; follow: seguir, siguer, sigar, respetar, cumplir; specify: especificar, indicar;
      omit: omitir; skip: saltar; ignore: ignorar; reply: responder, contestar; speak: hablar; communicate: comunicar;
      explain: explicar, expliquer; ask: preguntar, pedir, pider, solicitar; confirm: confirmar;
      approve: aprobar, apruebar, autorizar, autoricer; report: informar, avisar, reportar; summarize: resumir;
      translate: traducir, traduzcar; log: registrar, loguear; print: imprimir; import: importar; export: exportar;
      export as default: exportar por defecto; mock: simular, mockear; inject: inyectar;
      extend: heredar, extender, extiender; convert: convertir, convierter; serialize: serializar; cache: cachear;
      retry: reintentar; access: acceder; expose: exponer, expongar; hardcode: hardcodear;
      refactor: refactorizar, refactoricer; split: dividir, separar; sort: ordenar; move: mover, muever; copy: copiar;
      share: compartir; reuse: reutilizar; send: enviar, mandar; pass: pasar;
      exceed: superar, exceder, sobrepasar, pasar de; fail: fallar;
      start: empezar, empiezar, empiecer, comenzar, comienzar, iniciar; finish: terminar, acabar, finalizar;
      stop: detener, deten; encrypt: cifrar; hash: hashear; pin: fijar; migrate: migrar; revert: revertir;
      reset: reiniciar, restablecer; enable: activar, habilitar; disable: desactivar, deshabilitar;
      fetch: obtener, obten, obtiener; search: buscar, busquer; connect: conectar; name: nombrar; document: documentar;
      comment: comentar; work: trabajar, funcionar, servir, sirver; assume: suponer, supongar, asumir, adivinar;
      propose: proponer, propon; expire: caducar, expirar; need: necesitar, requerir, requierer, exigir;
      depend: depender; show: mostrar, muestrar; replace: reemplazar, sustituir, sustituyer; wrap: envolver, envuelver;
      sign: firmar; regenerate: regenerar; throw: arrojar, lanzar excepciones; catch: capturar, atrapar; read: leer;
      open: abrir; close: cerrar, cierrar; wait: esperar; indent: indentar, sangrar; implement: implementar;
      group: agrupar; organize: organizar; mix: mezclar; rewrite: reescribir; overwrite: sobrescribir;
      rename: renombrar; mark: marcar; annotate: anotar, tipar; cover: cubrir; listen: escuchar; live: vivir;
      target: apuntar; reach: alcanzar, llegar; continue: continuar; fix: corregir, corriger, corrijar, arreglar;
      mean: significar; allow: permitir; support: admitir, soportar; accept: aceptar; reject: rechazar;
      load: cargar, carguer; paginate: paginar; introduce: introducir, introduzcar; mention: mencionar;
      describe: describir; resolve: resolver, resuelver; mutate: mutar; nest: anidar; represent: representar;
      hide: ocultar; give: dar; see: ver; sync: sincronizar; detect: detectar; calculate: calcular; extract: extraer;
      identify: identificar; list: listar; compare: comparar; decide: decidir; filter: filtrar; analyze: analizar;
      prepare: preparar; appear: aparecer, aparezcar; choose: elegir, eliger, elijar; invent: inventar; suffice: bastar;
      receive: recibir; release: liberar; squash: aplastar; attach: adjuntar, anexar; reference: referenciar;
      protect: proteger; exist: existir, hay; schedule: programar; know: saber, conocer; draw: dibujar;
      increase: aumentar, incrementar; reduce: reducir, reduzcar; discard: descartar; forget: olvidar; insert: insertar;
      delegate: delegar, deleguer; prevent: impedir, prevenir; round: redondear; train: entrenar; evaluate: evaluar;
      normalize: normalizar, normalicer; compress: comprimir; encode: codificar; monitor: monitorizar, monitorear;
      notify: notificar; bundle: empaquetar; automate: automatizar; restore: restaurar; cancel: cancelar;
      escape: escapar; block: bloquear; download: descargar, descarguer; measure: medir, mider;
      render: renderizar, rendericer; assign: asignar; instantiate: instanciar; initialize: inicializar;
      concatenate: concatenar; abbreviate: abreviar; tag: etiquetar; process: procesar; parse: parsear; emit: emitir;
      propagate: propagar; silence: silenciar; mask: enmascarar; optimize: optimizar; design: diseñar;
      develop: desarrollar; model: modelar; express: expresar; offer: ofrecer; provide: proporcionar; adopt: adoptar;
      abandon: abandonar; break: romper; force: forzar, fuerzar, fuercer; rotate: rotar; last: durar;
      take: tomar, tardar; occupy: ocupar; accompany: acompañar; belong: pertenecer; go: entrar;
      amend: enmendar, enmiendar; clean up: limpiar; prefix: prefijar; iterate: iterar, recorrer;
      memoize: memorizar, memoizar; stick: ceñir; trust: confiar; proceed: proceder; tell: decir, dicer, digar;
      want: querer, quierer; retain: retener; go through: pasar por; learn: aprender; pack: empacar;
      start: salir; branch: ramificar`,
    action: `commit: commit; push: push; force-push: force push, push forzado, push --force; merge: merge, fusión;
      rebase: rebase; squash: squash; deploy: deploy, despliegue; mock: mock; amend: amend; log: log;
      build: build, compilación`,
    adjective: `new: nuevo; existing: existente; old: antiguo, viejo; separate: aparte; slow: lento; fast: rápido;
      previous: anterior; legacy: heredado; same: mismo; own: propio; only: único; public: público; private: privado;
      internal: interno; external: externo, de terceros; global: global; local: local; shared: compartido, común;
      real: real; fake: falso; small: pequeño; large: grande; complex: complejo; simple: sencillo, simple; long: largo;
      short: corto; brief: breve, conciso; detailed: detallado; related: relacionado; affected: afectado;
      sensitive: sensible; temporary: temporal; static: estático; dynamic: dinámico; async: asíncrono;
      synchronous: síncrono; absolute: absoluto; relative: relativo; manual: manual; automatic: automático;
      standard: estándar; custom: personalizado; empty: vacío; latest: último; current: actual; immutable: inmutable;
      unclear: ambiguo; full: completo, entero; maximum: máximo; minimum: mínimo; exact: exacto; explicit: explícito;
      strict: estricto; unit: unitario; functional: funcional; native: nativo; raw: crudo, en crudo; plain: plano;
      main: principal; remote: remoto; optional: opcional; deprecated: obsoleto;
      unused: sin usar, no utilizado, no usado, muerto; written: escrito; generated: generado, autogenerado;
      inline: en línea; named: con nombre, nombrado; e2e: de extremo a extremo, de punta a punta;
      descriptive: descriptivo; important: importante; bad: malo, mal; incorrect: incorrecto; good: bueno, correcto;
      necessary: necesario; available: disponible; first: primer, primera; structured: estructurado; mobile: móvil;
      imperative: imperativo; plural: plural; singular: singular; recurring: recurrente; lazy: perezoso, diferido;
      mutable: mutable; daily: diario; weekly: semanal; numeric: numérico; visual: visual; alphabetical: alfabético;
      nested: anidado; duplicate: duplicado; modified: modificado; pending: pendiente; active: activo;
      official: oficial; generic: genérico; abstract: abstracto; pure: puro; secure: seguro; parallel: paralelo;
      sequential: secuencial; auto-increment: autoincremental; decimal: decimal; semantic: semántico;
      conventional: convencional; clear: claro; formal: formal; informal: informal; prior: previo; express: expreso;
      concrete: concreto, específico; possible: posible; following: siguiente; different: distinto, diferente;
      independent: independiente; visible: visible; persistent: persistente; null: nulo; boolean: booleano;
      dark: oscuro; monetary: monetario; corresponding: correspondiente; relevant: relevante, pertinente;
      commented-out: comentado; physical: físico; default: predeterminado;
      reasonable: razonable; atomic: atómico; flaky: inestable, intermitente; exponential: exponencial;
      optimistic: optimista; pessimistic: pesimista`,
    noun: `English: inglés; Spanish: español, castellano; French: francés; Portuguese: portugués; German: alemán;
      language: idioma, lenguaje; code: código, código fuente; file: archivo, fichero; folder: carpeta, directorio;
      path: ruta; project: proyecto; repository: repositorio; version control: control de versiones; package: paquete;
      manager: gestor; module: módulo; library: librería, biblioteca; dependency: dependencia; tool: herramienta;
      version: versión; command: comando; configuration: configuración; environment: entorno, ambiente;
      environment variable: variable de entorno; production: producción; development: desarrollo; server: servidor;
      dev server: servidor de desarrollo; client: cliente; app: aplicación; service: servicio; controller: controlador;
      handler: manejador; layer: capa; domain: dominio; entity: entidad; model: modelo; view: vista; screen: pantalla;
      page: página; ui: interfaz de usuario; interface: interfaz, interfaces; component: componente; function: función;
      arrow function: función flecha, función de flecha; method: método; class: clase; type: tipo;
      type annotation: anotación de tipo, tipado; return type: tipo de retorno; variable: variable; constant: constante;
      field: campo; property: propiedad, atributo; parameter: parámetro, argumento; constructor: constructor;
      injection: inyección; object: objeto; list: lista, listado; string: cadena, cadena de texto; number: número;
      float: coma flotante; cents: céntimo, centavo; value: valor; key: clave; state: estado;
      management: gestión, manejo; event: evento; logic: lógica; business: negocio; inheritance: herencia;
      composition: composición; promise: promesa; default export: exportación por defecto, export por defecto;
      export: exportación, export; import: importación, import; name: nombre; naming: nomenclatura;
      identifier: identificador; prefix: prefijo; suffix: sufijo; abbreviation: abreviatura;
      UPPER_SNAKE_CASE: mayúsculas con guiones bajos, mayúsculas y guiones bajos;
      kebab-case: minúsculas con guiones, minúsculas y guiones; uppercase: mayúscula; lowercase: minúscula;
      underscore: guion bajo; hyphen: guion; indentation: indentación, sangría, sangrado; spaces: espacio;
      tabs: tabulación, tabulador; semicolon: punto y coma; single quotes: comilla simple; double quotes: comilla doble;
      brace: llave; trailing comma: coma final; trailing period: punto final; line: línea; length: longitud;
      size: tamaño; width: ancho; depth: profundidad; characters: carácter; newline: salto de línea;
      emoji: emoji, emoticono; comment: comentario; documentation: documentación; document: documento;
      changelog: registro de cambios; message: mensaje; subject: asunto; title: título; body: cuerpo; text: texto;
      statement: sentencia; sentence: frase; past tense: pasado; format: formato; formatting: formateo; style: estilo;
      heading: encabezado; description: descripción; summary: resumen; response: respuesta; question: pregunta;
      explanation: explicación; branch: rama; feature: funcionalidad; issue: incidencia; tag: etiqueta;
      history: historial; draft: borrador; reviewer: revisor; review: revisión;
      approval: aprobación, visto bueno, autorización; permission: permiso; confirmation: confirmación;
      conflict: conflicto; lockfile: archivo de bloqueo; change: cambio; task: tarea; fix: corrección;
      test: prueba, test; suite: batería, suite; integration: integración; coverage: cobertura; case: caso;
      assertion: aserción; formatter: formateador; log: registro, traza; level: nivel; debug: depuración;
      error: error, fallo; exception: excepción; warning: advertencia, aviso; result: resultado;
      database: base de datos, bd, bbdd; data: dato; table: tabla; column: columna; row: fila; index: índice;
      query: consulta; schema: esquema; migration: migración; transaction: transacción; primary key: clave primaria;
      foreign key: clave foránea, clave ajena; stored procedure: procedimiento almacenado; soft delete: borrado lógico;
      hard delete: borrado físico; cache: caché; access: acceso; request: petición, solicitud; call: llamada;
      header: cabecera; status: código de estado; port: puerto; timeout: tiempo de espera; retry: reintento;
      attempt: intento; network: red, redes; session: sesión; password: contraseña; secret: secreto, credencial;
      personal data: dato personal; authentication: autenticación; security: seguridad; input: entrada; output: salida;
      date: fecha; time: tiempo; timestamp: marca de tiempo; timezone: zona horaria; seconds: segundo;
      minutes: minuto; hours: hora; days: día; weeks: semana; months: mes, meses; years: año; times: vez, veces;
      percent: por ciento; money: importe, dinero, monto; price: precio; limit: límite; item: elemento; image: imagen;
      icon: icono; color: color; form: formulario; button: botón; container: contenedor; queue: cola; thread: hilo;
      loop: bucle; ternary: ternario, operador ternario; magic number: número mágico; wildcard: comodín;
      recursion: recursividad; early return: retorno temprano;
      backward compatibility: compatibilidad hacia atrás, retrocompatibilidad; license: licencia; root: raíz;
      structure: estructura; architecture: arquitectura; pattern: patrón; performance: rendimiento; template: plantilla;
      design: diseño; block: bloque; mode: modo; memory: memoria; machine: máquina; browser: navegador; system: sistema;
      use: uso; job: trabajo; light theme: tema claro; backticks: comilla invertida; factory: factoría, fábrica;
      implementation: implementación; user: usuario; human: humano, persona; agent: agente; subagent: subagente;
      maintainer: mantenedor, responsable; admin: administrador; team: equipo; developer: desarrollador; payment: pago;
      order: pedido, orden; email: correo; requirement: requisito; content: contenido; problem: problema; doubt: duda;
      context: contexto; analysis: análisis; phase: fase; flow: flujo; risk: riesgo; decision: decisión;
      profile: perfil; criterion: criterio; metric: métrica; role: rol; source: fuente; goal: objetivo;
      operator: operador; link: enlace; account: cuenta; resource: recurso; instance: instancia; decorator: decorador;
      virtual environment: entorno virtual; keyword: palabra clave; option: opción; map: mapa;
      stack trace: traza de pila; signature: firma; author: autor; reference: referencia; end: final;
      sleep: espera fija; translation: traducción; unit: unidad; plan: plan; ai: ia; rule: regla, norma;
      convention: convención; guideline: guía; workflow: flujo de trabajo; step: paso; note: nota; example: ejemplo;
      anti-pattern: antipatrón; prohibition: prohibición; mistake: error común; way: forma, manera;
      dataset: conjunto de datos; weights: peso; seed: semilla; experiment: experimento; batch: lote;
      training: entrenamiento; chart: gráfico; report: informe, reporte; dashboard: panel;
      infrastructure: infraestructura; process: proceso; storage: almacenamiento; artifact: artefacto; binary: binario;
      font: tipografía; theme: tema; navigation: navegación; selector: selector; utility: utilidad; pointer: puntero;
      currency: moneda, divisa; member: miembro; product: producto; login: inicio de sesión; phone number: teléfono;
      address: dirección; console: consola; flag: bandera; diagram: diagrama; screenshot: captura de pantalla;
      interval: intervalo; period: periodo, plazo; complexity: complejidad; start: inicio, principio; word: palabra;
      letter: letra; milliseconds: milisegundo; pixels: píxel; progress: progreso; invoice: factura; tax: impuesto;
      calculation: cálculo; counter: contador; array: arreglo; collection: colección; enum: enumeración, enumerado;
      expression: expresión; regular expression: expresión regular; range: rango; validation: validación;
      pagination: paginación; cursor: cursor; trigger: disparador; side effect: efecto secundario; release: lanzamiento;
      background: segundo plano; alt text: texto alternativo; extension: extensión; slash: barra; dot: punto;
      comma: coma; quotes: comilla; blank line: línea en blanco; lifetime: caducidad, expiración, vigencia, duración;
      backup: copia de seguridad; Friday: viernes; full suite: suite completa; search: búsqueda; write: escritura;
      read: lectura; package manager: administrador de paquetes; site: sitio; web: web; script: script; hook: hook;
      endpoint: endpoint; token: token; pull request: pull request; frontend: frontend; backend: backend;
      linter: linter; docstring: docstring; snapshot: snapshot, instantánea; certificate: certificado; replica: réplica;
      connection: conexión; condition: condición; bracket: corchete; parenthesis: paréntesis;
      synchronization: sincronización; prototype: prototipo; channel: canal; game: juego; engine: motor;
      texture: textura; scene: escena; physics: física; sensor: sensor; interrupt: interrupción;
      instructions: instrucción; audio: audio, sonido; frame: fotograma;
      local time: hora local; ready for review: listo para revisión, lista para revisión;
      merge commit: commit de merge, commit de fusión; single line: una sola línea;
      date format: formato de fecha; underscores: guiones bajos; assumption: suposición, supuesto;
      inventory: inventario; cart: carrito; notification: notificación; attachment: adjunto; upload: subida;
      repository pattern: patrón repositorio; monolith: monolito; microservice: microservicio;
      acronym: sigla, acrónimo`,
  },
};
