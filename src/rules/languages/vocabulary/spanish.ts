import type { SpacedLanguage } from "../language.js";

/** How the end of a stem is respelled, and its last vowel changed, in the forms that rules use. */
const CONSONANTS: [RegExp, string][] = [
  [/c$/, "qu"],
  [/g$/, "gu"],
  [/z$/, "c"],
  [/(?<=[aeou])c$/, "zc"],
  [/g$/, "j"],
  [/gu$/, "g"],
  [/(?<!g)u$/, "uy"],
  [/(?<=[tp][eo]n)$/, "g"],
];
const VOWELS: [RegExp, string][] = [
  [/e(?=[^aeiou]+$)/, "ie"],
  [/e(?=[^aeiou]+u?$)/, "i"],
  [/o(?=[^aeiou]+$)/, "ue"],
];

const withChanges = (stem: string, changes: [RegExp, string][]) => [
  stem,
  ...changes.filter(([from]) => from.test(stem)).map(([from, to]) => stem.replace(from, to)),
];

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
    funciones fichero ficheros prefijo tabuladores cuando donde eso esto este esta estos estas pero porque siendo ni hasta desde
    sobre entre ningún ninguna ninguno cualquier nuestro nuestra tus también aquí puedas debemos devuelve devuelvas
    cierra cierres abre abras pide pidas pon pongas deja elige quita quites borra modifica cambia cambies actualiza
    actualices despliega despliegues sube lanza lances comprueba revisa revises traduce traduzcas escribas guardes
    instales exportes generes genera publiques registra registres nombra ordena separa desactiva desactives activa
    preguntes respondas comentes documentes envíes llames expongas fusiones reescribas emplea emplees
    desaconsejado recomendado evítalo prohibidas permitidos obligatoria obligatorios herramientas herramienta gestor
    paquetes datos rama mensajes mensaje nombre destino entorno servidor usuario usuarios prueba fechas longitud
    no_importes no_versiones no_captures no_declares no_mockees no_cachees no_commitees no_hardcodees no_anides predeterminado predeterminada defecto
    anti-patrones antipatrones anti-patrón antipatrón a_evitar`,
  letters: /[ñáíóú¿¡]/,
  infinitive: /(?<=..)[aei]r$/,
  stems: (stem) => withChanges(stem, VOWELS).flatMap((form) => withChanges(form, CONSONANTS)),
  conjugation: `order: as, es; : a, an, e, en, te, lo, la, los, las, ete, ales, eles, anos, enos, amelo, aselo, ad, ed, ara, aran, era, eran, ira, iran, alo, ala, alos, alas, elo, ela, elos,
    elas, ale, ele, ame, eme, ate; infinitive: ar, er, ir, arlo, arla, arlos, arlas, erlo, erla, erlos, erlas, irlo,
    irla, irlos, irlas, arle, arme, arte, erte, irte, erle, irle, erme, irme; infinitive passive: arse, erse, irse; participle: ado, ada, ados, adas, ido, ida,
    idos, idas; habit: amos, emos, imos; and: ando, endo, iendo, andolo, andola, andolos, andolas; past: aba, aban, abamos, ia, ian, iamos, o, io, aron,
    ieron, aste, iste`,
  declension: /(?<=...)(?:[aeo]s?|s)$/,
  cognates: "tion: cion, ciones; ity: idad, idades; ly: amente, mente; nce: ncia, ncias",
  words: {
    mood: `not: no, evita, evitar, evite, evites, evitad, evitamos, ningún, ninguna, ninguno, tampoco, ya no, se evita,
      se evitan, deja de, nadie, no se recomienda, abstente de, absténte de, abstenerse de, ahórrate, olvídate de,
      prescinde de, huye de, desaconsejado, desaconsejada, desaconsejados, se desaconseja, lo que no, evítalo, evítala,
      evítalos, evítalas, no conviene, dejar de, se debe evitar, debe evitarse, deben evitarse, no hay que;
      not must: nunca, jamás, prohibido, prohibida, prohibidos, prohibidas, se prohíbe, se prohíben, queda prohibido,
      nada de, no se permite, no se permiten, no se admite, no se admiten, no se aceptan, bajo ningún concepto,
      en ningún caso, bajo ninguna circunstancia, vetado, por ningún motivo, bajo ningún motivo, de ninguna manera,
      de ningún modo, en ningún momento, ni se te ocurra, vetada, vetados, vetadas, prohibimos, no se acepta,
      no se tolera, no se toleran, inaceptable, no aceptamos, no permitimos; must: debe, deben, debes, debemos, deberá,
      deberán, debería, deberían, deberías, se debe, se deben, hay que, tiene que, tienen que, tienes que, ha de,
      han de, obligatorio, obligatoria, obligatorios, obligatorias, es necesario, asegúrate de, asegúrate de que,
      recuerda, no olvides, se exige, se requiere, imprescindible, indispensable, es preciso, hace falta, acuérdate de,
      no te olvides de, no olvidar, asegurarse de, deberás, deberíamos, tenemos que, habrá que, se exigen, se requieren,
      exigimos, no dejes de, nunca dejes de, no dejar de, nunca olvides; may: poder, puedes, puede, pueden, podemos,
      se puede, se pueden, se permite, se permiten, permitido, permitida, permitidos, permitidas, no dudes en,
      siéntete libre de, podrás, podrá, podrán, tienes permiso para, tienes libertad para, eres libre de, se admite,
      se admiten, se acepta, se aceptan, aceptable, aceptables, está bien; needless: no hace falta, no hace falta que,
      no es necesario, no es necesario que, no necesitas, no tienes que, no es obligatorio, no necesita, no necesitan,
      no requiere, no requieren, no hay por qué, no tienes por qué, no hay necesidad de, no hacen falta, no es preciso,
      no te molestes en, no son necesarios, no son necesarias, no es necesaria; prefer: prefiere, preferir, preferimos,
      prefiera, prioriza, priorizar, se prefiere, se prefieren, se recomienda, preferiblemente, preferentemente,
      procura, intenta, conviene, opta por, favorece, es preferible, es mejor, se recomiendan, recomendamos,
      es recomendable, trata de, da preferencia a; passive: se; past: ha, han, he, hemos, fue, fueron, era, eran, había,
      solía, solíamos; : hayas, haya, me, te, le, les, nos, lo, por favor, tú`,
    adverb: `always: siempre, sin excepción, sin excepciones, en todo momento, obligatoriamente, estrictamente,
      terminantemente, totalmente, absolutamente, en todos los casos, en cualquier caso, pase lo que pase, sin falta,
      sistemáticamente, invariablemente, en absoluto, para nada; only: solo, solamente, únicamente, exclusivamente,
      nada más, tan solo, y de ninguna otra forma, y de ninguna otra manera, y nada más, ni una más, ni uno más;
      once per day: una vez al día; usually: suele, suelen, normalmente, generalmente, en general, por lo general,
      habitualmente, a menudo, casi siempre; also: también, además;
      by default: por defecto, de forma predeterminada, por omisión; where possible: si es posible, cuando sea posible,
      siempre que sea posible, siempre que puedas, en lo posible, en la medida de lo posible, a ser posible,
      cuando puedas, si puedes, siempre que se pueda; if needed: si es necesario, si hace falta, cuando sea necesario,
      cuando haga falta; directly: directamente, directo, directos, directa, directas, tal cual, sin más;
      immediately: inmediatamente, de inmediato, enseguida, al instante, en el acto, cuanto antes, al momento,
      sobre la marcha, en el momento; automatically: automáticamente, de forma automática;
      manually: manualmente, a mano, de forma manual; first: primero, de antemano, previamente, por adelantado,
      antes de nada, ante todo; then: luego; afterwards: después; previously: hace años, hace tiempo, hace meses,
      el año pasado, antiguamente, anteriormente, en el pasado, hasta ahora, en su día, en su momento,
      al principio del proyecto, originalmente, el mes pasado, la semana pasada; freely: libremente, con libertad,
      sin miedo, sin problema, sin problemas, sin reparos, a tu criterio, a discreción, cuando quieras;
      on your own: por tu cuenta, tú mismo, por iniciativa propia, tú misma, por ti mismo, de forma autónoma,
      por su cuenta, de paso, proactivamente; without asking: sin preguntar, sin consultar, sin pedir permiso,
      sin pedir confirmación, sin confirmar, sin avisar, sin consultarme, sin preguntarme, sin preguntarlo,
      sin consultarlo, sin esperar confirmación, sin confirmación, sin necesidad de preguntar, sin previo aviso,
      sin pedir aprobación, sin esperar aprobación, sin que te lo pidan, sin que te lo pida, sin que se te pida,
      sin pedirme permiso, sin pedir autorización; locally: en local, localmente; here: aquí;
      temporarily: temporalmente, por ahora, de momento, por el momento, provisionalmente;
      as an exception: excepcionalmente, como excepción; separately: por separado; in detail: en detalle, con detalle;
      instead: en su lugar; otherwise: de lo contrario; : muy, bien, antes, ahí, así, simplemente, realmente, ahora,
      actualmente, todavía, aún, tan, mucho, igualmente, allí, correctamente, de ahora en adelante, a partir de ahora;
      one at a time: de una en una, de uno en uno, una por una, uno por uno; up to date: al día;
      when in doubt: ante la duda, en caso de duda; alphabetically: alfabéticamente, por orden alfabético,
      en orden alfabético; physically: físicamente; explicitly: explícitamente, expresamente, de forma explícita;
      silently: en silencio, silenciosamente; in parallel: en paralelo;
      sequentially: en serie, secuencialmente, de forma secuencial; asynchronously: de forma asíncrona;
      synchronously: de forma síncrona; randomly: al azar, aleatoriamente;
      permanently: definitivamente, para siempre, permanentemente;
      briefly: brevemente, de forma breve, de forma concisa; again: de nuevo, otra vez;
      all at once: de golpe, de una vez, a la vez; daily: a diario, diariamente, cada día; sometimes: a veces;
      in the future: en el futuro, algún día, más adelante; already: ya; together: juntas, juntos; better: mejor;
      informally: de tú; formally: de usted`,
    opener: `if: si, en caso de que, siempre que, cuando se trate de, con tal de que, siempre y cuando;
      only if: solo si, únicamente si; when: cuando, cada vez que, en cuanto, a la hora de, tan pronto como, apenas;
      only when: solo cuando; before: antes de, antes de que;
      after: después de, tras, después de que, una vez que, luego de; while: mientras; until: hasta que;
      unless: salvo que, a menos que, a no ser que, excepto si, salvo si, excepto que, a excepción de que,
      salvo en caso de que; except when: excepto cuando, salvo cuando;
      because: porque, ya que, puesto que, pues, dado que, debido a que; so: por si, por eso, para que, así que,
      de modo que, por lo que, de forma que, de manera que, por tanto, por lo tanto, así se evita, así se evitan,
      así evitas, así evitamos, esto evita, eso evita, lo que evita, para no, evita que, evitan que;
      even if: ni siquiera si, aun cuando, aunque, incluso si, aun si, por más que, por mucho que, incluso cuando,
      ni aunque, ni siquiera cuando, a pesar de que; that: que, el cual, la cual, los cuales, las cuales, quien, cuyo,
      cuya; where: donde; without: sin que; only after: solo después de, solo tras, solo después de que;
      to avoid: para evitar, a fin de evitar, con el fin de evitar, para evitar que, para prevenir, evitando;
      to: con el fin de, a fin de, con el objetivo de`,
    preposition: `of: de, del; in: en, dentro de, dentro del, en el interior de; to: a, hacia; to the: al;
      with: con, usando, utilizando, junto con, con ayuda de;
      via: mediante, a través de, a través del, vía, por medio de; without: sin; for: para; by: por;
      from: desde, a partir de, a partir del; on: sobre, ante;
      under: bajo, debajo de, por debajo de, por debajo del, menos de; over: por encima de, por encima del, más de;
      between: entre; against: contra; per: según, de acuerdo con, conforme a, en función de; as: como, tal y como;
      during: durante; instead of: en lugar de, en vez de, en lugar del, en vez del, frente a; except: excepto, salvo,
      a excepción de, a no ser, menos en, con excepción de, aparte de, menos; out of: fuera de, fuera del;
      next to: junto a, junto al, al lado de, al lado del; up to: hasta; at most: como máximo, como mucho, un máximo de,
      máximo de, a lo sumo, no más de, máx, como tope, hasta un máximo de; at least: al menos, como mínimo,
      por lo menos, un mínimo de, un mínimo del, mínimo de, no menos de, como poco; for example: por ejemplo, p. ej, ej;
      including: incluidos, incluidas, incluido, incluyendo; even for: incluso para, ni siquiera para;
      even in: incluso en, ni siquiera en; even: incluso, ni siquiera; or higher: o superior, o posterior, o más,
      en adelante, o mayor, o más reciente; or less: o menos, o inferior; exactly: exactamente;
      at the end of: al final de, al final del; at the start of: al principio de, al inicio de;
      before: antes que, delante de, delante del; like: igual que, al igual que, tal como;
      behind: detrás de, detrás del; above: encima de, encima del; regardless of: independientemente de, sin importar;
      at the top of: al comienzo de, al comienzo del, al principio del, al inicio del, en la parte superior de;
      about: acerca de, respecto a; except in: a no ser en, salvo en, excepto en; because of: debido a, a causa de;
      on top: encima; when signing up: al registrarse; to avoid: a evitar`,
    conjunction: "and: y, e; or: o, u, ni; but: pero, sino",
    determiner: `the: el, la, los, las; a: un, una, unos, unas;
      all: todo, toda, todos, todas, todo el, toda la, todos los, todas las; each: cada;
      any: cualquier, algún, alguna, algunos, algunas, cualquiera;
      this: este, esta, estos, estas, ese, esa, esos, esas, eso, esto, ello; your: tu, tus, vuestro, vuestra;
      its: su, sus; our: nuestro, nuestra, nuestros, nuestras; my: mi, mis;
      other: otro, otra, otros, otras, demás, el resto de, el resto del; several: varios, varias;
      a single: un solo, una sola, un único, una única; anything: nada, algo; 2: dos; 3: tres; 4: cuatro; 5: cinco;
      8: ocho; 10: diez; 15: quince; 20: veinte; 30: treinta; both: ambos, ambas; that: aquel, aquella, dicho, dicha;
      many: muchos, muchas; too many: demasiados, demasiadas; few: pocos, pocas; 1: uno; 6: seis; 7: siete; 9: nueve;
      12: doce; 40: cuarenta; 50: cincuenta; 60: sesenta; 80: ochenta; 90: noventa; 100: cien; 1000: mil;
      third: tercer, tercera; fifth: quinto`,
    verb: `use: usar, utilizar, utilicer, emplear, recurrir a, tirar de, aprovechar;
      do: hacer, hagar, haz, realizar, realicer, hazlo; be: ser, está, están, esté, estén, es, son, sea, sean, estar,
      quedar, ir, va, van, vaya, vayan, estás, estés, eres, estamos; have: tener, tiener, tengar, llevar, haber;
      write: escribir, redactar; add: añadir, agregar, agreguer; create: crear; generate: generar;
      delete: borrar, eliminar, quitar, suprimir; edit: editar, modificar, modifiquer, tocar, toquer, alterar;
      change: cambiar; update: actualizar, actualicer; run: ejecutar, correr, lanzar, lancer, arrancar, levantar;
      commit: commitear, comitear, versionar, confirmar los cambios; push: subir, pushear, empujar;
      merge: fusionar, mergear, integrar; rebase: rebasar; deploy: desplegar, despliegar, desplieguer;
      publish: publicar, publiquer; build: compilar, construir, construyer; test: probar, pruebar, testear;
      install: instalar; review: revisar; check: consultar, comprobar, compruebar, verificar, verifiquer;
      validate: validar; format: formatear; manage: gestionar, administrar; handle: manejar, tratar, encargar;
      store: guardar, almacenar, persistir; return: devolver, devuelver, retornar; call: llamar, invocar;
      define: definir; declare: declarar; set: configurar, establecer, poner a;
      put: poner, pon, pongar, colocar, coloquer, ubicar, meter, situar; apply: aplicar, apliquer;
      include: incluir, incluyer; contain: contener, contiener; exclude: excluir, excluyer;
      keep: mantener, manten, mantiener, mantengar, conservar; leave: dejar; limit: limitar;
      follow: seguir, siguer, sigar, respetar, cumplir; specify: especificar, indicar; omit: omitir, obviar;
      skip: saltar; ignore: ignorar; reply: responder, contestar; speak: hablar; communicate: comunicar;
      explain: explicar, expliquer; ask: preguntar, pedir, pider, solicitar, consultar con, consultar al;
      confirm: confirmar; approve: aprobar, apruebar, autorizar, autoricer; report: informar, avisar, reportar;
      summarize: resumir; translate: traducir, traduzcar; log: registrar, loguear; print: imprimir; import: importar;
      export: exportar; export as default: exportar por defecto; mock: simular, mockear; inject: inyectar;
      extend: heredar, extender, extiender; convert: convertir, convierter; serialize: serializar; cache: cachear;
      retry: reintentar, volver a intentar; access: acceder; expose: exponer, expongar; hardcode: hardcodear;
      refactor: refactorizar, refactoricer; split: dividir, separar; sort: ordenar; move: mover, muever; copy: copiar;
      share: compartir; reuse: reutilizar; send: enviar, mandar; pass: pasar;
      exceed: superar, exceder, sobrepasar, pasar de; fail: fallar; start: empezar, empiezar, empiecer, comenzar,
      comienzar, iniciar, salir; finish: terminar, acabar, finalizar;
      stop: detener, deten, parar, frenar, interrumpir, pausar; encrypt: cifrar, encriptar; hash: hashear; pin: fijar;
      migrate: migrar; revert: revertir; reset: reiniciar, restablecer; enable: activar, habilitar, encender;
      disable: desactivar, deshabilitar, apagar, inhabilitar; fetch: obtener, obten, obtiener; search: buscar, busquer;
      connect: conectar; name: nombrar; document: documentar; comment: comentar;
      work: trabajar, funcionar, servir, sirver; assume: suponer, supongar, asumir, adivinar; propose: proponer, propon;
      expire: caducar, expirar; need: necesitar, requerir, requierer, exigir; depend: depender; show: mostrar, muestrar;
      replace: reemplazar, sustituir, sustituyer; wrap: envolver, envuelver; sign: firmar; regenerate: regenerar;
      throw: arrojar, lanzar excepciones; catch: capturar, atrapar; read: leer; open: abrir; close: cerrar, cierrar;
      wait: esperar; indent: indentar, sangrar; implement: implementar; group: agrupar; organize: organizar;
      mix: mezclar; rewrite: reescribir; overwrite: sobrescribir; rename: renombrar; mark: marcar;
      annotate: anotar, tipar; cover: cubrir; listen: escuchar; live: vivir, residir; target: apuntar;
      reach: alcanzar, llegar; continue: continuar; fix: corregir, corriger, corrijar, arreglar, solucionar, reparar,
      parchear, subsanar; mean: significar; allow: permitir; support: admitir, soportar; accept: aceptar;
      reject: rechazar; load: cargar, carguer; paginate: paginar; introduce: introducir, introduzcar;
      mention: mencionar; describe: describir; resolve: resolver, resuelver; mutate: mutar; nest: anidar;
      represent: representar; hide: ocultar; give: dar; see: ver, ve, vea, veas, vean; sync: sincronizar;
      detect: detectar; calculate: calcular; extract: extraer; identify: identificar; list: listar; compare: comparar;
      decide: decidir; filter: filtrar; analyze: analizar; prepare: preparar; appear: aparecer, aparezcar;
      choose: elegir, eliger, elijar, escoger, optar; invent: inventar; suffice: bastar; receive: recibir;
      release: liberar; squash: aplastar; attach: adjuntar, anexar; reference: referenciar; protect: proteger;
      exist: existir, hay; schedule: programar; know: saber, conocer; draw: dibujar; increase: aumentar, incrementar;
      reduce: reducir, reduzcar; discard: descartar, tirar; forget: olvidar; insert: insertar;
      delegate: delegar, deleguer; prevent: impedir, prevenir; round: redondear; train: entrenar; evaluate: evaluar;
      normalize: normalizar, normalicer; compress: comprimir; encode: codificar; monitor: monitorizar, monitorear;
      notify: notificar; bundle: empaquetar; automate: automatizar; restore: restaurar; cancel: cancelar;
      escape: escapar; block: bloquear; download: descargar, descarguer; measure: medir, mider;
      render: renderizar, rendericer; assign: asignar; instantiate: instanciar; initialize: inicializar;
      concatenate: concatenar; abbreviate: abreviar; tag: etiquetar; process: procesar; parse: parsear; emit: emitir;
      propagate: propagar; silence: silenciar; mask: enmascarar; optimize: optimizar; design: diseñar;
      develop: desarrollar; model: modelar; express: expresar; offer: ofrecer; provide: proporcionar; adopt: adoptar;
      abandon: abandonar; break: romper; force: forzar, fuerzar, fuercer; rotate: rotar; last: durar;
      take: tomar, tardar; occupy: ocupar; accompany: acompañar; belong: pertenecer, corresponder; go: entrar;
      amend: enmendar, enmiendar; clean up: limpiar; prefix: prefijar; iterate: iterar, recorrer;
      memoize: memorizar, memoizar; stick: ceñir; trust: confiar; proceed: proceder; tell: decir, dicer, digar;
      want: querer, quierer; retain: retener; go through: pasar por; learn: aprender; pack: empacar; branch: ramificar;
      use informal tone: tutear, tratar de tú, hablar de tú; use formal tone: tratar de usted, hablar de usted;
      apologize: disculpar, pedir disculpas, pedir perdón; ask for permission: pedir permiso; abort: abortar;
      be missing: faltar; select: seleccionar; reveal: revelar, divulgar; leak: fugar; preload: precargar;
      materialize: materializar; charge: cobrar, facturar; shorten: acortar; scan: escanear; cite: citar;
      re-export: reexportar; address: abordar; orchestrate: orquestar; index: indexar;
      find: encontrar, hallar, localizar, descubrir; parallelize: paralelizar; combine: combinar; join: unir, juntar;
      transform: transformar; animate: animar; remove: retirar; make: cometer; come: venir, vien; lower: bajar;
      claim: afirmar; enqueue: encolar; deliver: entregar; kill: matar; complete: completar; fill: rellenar, llenar;
      empty: vaciar; truncate: truncar; trim: recortar; cut: cortar; paste: pegar; clone: clonar; duplicate: duplicar;
      repeat: repetir; rerun: relanzar, reejecutar, volver a ejecutar; undo: deshacer, deshaz, deshagar; redo: rehacer;
      reformat: reformatear; reorder: reordenar; reorganize: reorganizar; reassign: reasignar;
      redirect: redirigir, redireccionar; forward: reenviar; recreate: recrear; reproduce: reproducir;
      recover: recuperar; refresh: refrescar; renew: renovar; reload: recargar; invalidate: invalidar;
      sanitize: sanear, sanitizar; anonymize: anonimizar; obfuscate: ofuscar; minify: minificar; decrypt: descifrar;
      deserialize: deserializar; destructure: desestructurar; chain: encadenar; encapsulate: encapsular;
      isolate: aislar; centralize: centralizar; simplify: simplificar; improve: mejorar; adjust: ajustar, retocar;
      adapt: adaptar; customize: personalizar; align: alinear; link: enlazar, vincular; associate: asociar; map: mapear;
      mount: montar; host: alojar, hospedar; provision: aprovisionar; scale: escalar; distribute: distribuir, repartir;
      archive: archivar; back up: respaldar; dump: volcar; collect: recopilar, recoger, recolectar; track: rastrear;
      audit: auditar; inspect: inspeccionar, examinar; investigate: investigar; explore: explorar; debug: depurar;
      plan: planificar, planear; estimate: estimar; suggest: sugerir, recomendar; present: presentar;
      justify: justificar; clarify: aclarar; detail: detallar; flag: señalar; warn: advertir, alertar;
      highlight: resaltar, destacar; enumerate: enumerar; number: numerar; count: contar; greet: saludar;
      consider: considerar; understand: entender, comprender; ensure: garantizar, asegurar; restrict: restringir;
      grant: conceder, otorgar; deny: denegar, negar; authenticate: autenticar; subscribe: suscribir; consume: consumir;
      produce: producir; cause: causar, provocar; occur: ocurrir, suceder, surgir; disappear: desaparecer;
      remain: permanecer; affect: afectar; embed: incrustar, embeber; incorporate: incorporar; swallow: tragar;
      bypass: eludir, esquivar, sortear, puentear; freeze: congelar; unlock: desbloquear; uninstall: desinstalar;
      destroy: destruir; purge: purgar; lose: perder; sleep: dormir; trigger: disparar; press: pulsar;
      navigate: navegar; structure: estructurar; style: estilizar; infer: inferir, deducir; cast: castear;
      override: sobreescribir; lint: lintear; bump: subir la versión, incrementar la versión; reserve: reservar;
      postpone: posponer, aplazar; match: coincidir; lack: carecer; consist: constar, consistir; sell: vender;
      pay: pagar; hurt: perjudicar; complicate: complicar, dificultar; help: ayudar, facilitar; resort: recurrir;
      lay out: maquetar; be unsure: no estás seguro, no estés seguro, tienes dudas, tengas dudas`,
    action: `commit: commit; push: push; force-push: force push, push forzado, push --force; merge: merge, fusión;
      rebase: rebase; squash: squash; deploy: deploy, despliegue; mock: mock; amend: amend; log: log;
      build: build, compilación`,
    adjective: `new: nuevo; existing: existente; old: antiguo, viejo; separate: aparte; slow: lento; fast: rápido;
      previous: anterior; legacy: heredado; same: mismo; own: propio; only: único; public: público; private: privado;
      internal: interno; external: externo, de terceros; global: global; local: local; shared: compartido, común;
      real: real; fake: falso, ficticio, sintético; small: pequeño; large: grande; complex: complejo;
      simple: sencillo, simple; long: largo; short: corto; brief: breve, conciso; detailed: detallado;
      related: relacionado; affected: afectado; sensitive: sensible; temporary: temporal; static: estático;
      dynamic: dinámico; async: asíncrono; synchronous: síncrono; absolute: absoluto; relative: relativo;
      manual: manual; automatic: automático; standard: estándar; custom: personalizado; empty: vacío; latest: último;
      current: actual; immutable: inmutable; unclear: ambiguo; full: completo, entero; maximum: máximo; minimum: mínimo;
      exact: exacto; explicit: explícito; strict: estricto; unit: unitario; functional: funcional; native: nativo;
      raw: crudo, en crudo; plain: plano; main: principal; remote: remoto; optional: opcional; deprecated: obsoleto;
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
      commented-out: comentado; physical: físico; default: predeterminado; reasonable: razonable; atomic: atómico;
      flaky: inestable, intermitente; exponential: exponencial; optimistic: optimista; pessimistic: pesimista;
      random: aleatorio; missing: ausente, faltante; urgent: urgente; unexpected: inesperado;
      unnecessary: innecesario, superfluo; trivial: trivial; bulk: masivo; interactive: interactivo;
      vulnerable: vulnerable; personal: personal; normal: normal, habitual; original: original; multi-line: multilínea;
      conditional: condicional; free: libre, gratuito; commercial: comercial; technical: técnico; reverse: inverso;
      smaller: menor; larger: mayor; high: alto; critical: crítico; basic: básico; multiple: múltiple;
      compatible: compatible; breaking: incompatible, rupturista; destructive: destructivo; dangerous: peligroso;
      unsafe: inseguro; valid: válido; invalid: inválido; fixed: fijo; implicit: implícito; anonymous: anónimo;
      recursive: recursivo; circular: circular, cíclico; concurrent: concurrente; blocking: bloqueante;
      idempotent: idempotente; incremental: incremental; permanent: permanente, definitivo; idle: inactivo;
      read-only: de solo lectura; reusable: reutilizable; reversible: reversible; irreversible: irreversible;
      redundant: redundante; unrelated: ajeno, no relacionado; adjacent: adyacente, cercano, circundante;
      initial: inicial; recent: reciente; stable: estable; experimental: experimental; minor: leve; heavy: pesado;
      lightweight: ligero; thin: delgado; deep: profundo; confidential: confidencial; hidden: oculto; open: abierto;
      broken: roto; passing: en verde; failing: en rojo, fallido; cascading: en cascada; real-time: en tiempo real;
      hardcoded: a fuego, en duro; outgoing: saliente; incoming: entrante; monthly: mensual; nightly: nocturno;
      hexadecimal: hexadecimal; literal: literal; declarative: declarativo; reactive: reactivo; responsive: adaptable;
      accessible: accesible; readable: legible; ascending: ascendente; descending: descendente; individual: individual;
      dedicated: dedicado; additional: adicional; arbitrary: arbitrario; exhaustive: exhaustivo; partial: parcial;
      passive: pasivo; neutral: neutro; bank: bancario; fiscal: fiscal; logical: lógico; equal: igual;
      consistent: coherente, consistente; unknown: desconocido; appropriate: adecuado, apropiado; linear: lineal;
      dead: inalcanzable; binary: binario; final: final; base: base; legal: legal; child: hijo;
      transactional: transaccional`,
    noun: `English: inglés; Spanish: español, castellano; French: francés; Portuguese: portugués; German: alemán;
      language: idioma, lenguaje; code: código, código fuente; file: archivo, fichero; folder: carpeta, directorio;
      path: ruta; project: proyecto; repository: repositorio, repo; version control: control de versiones;
      package: paquete; manager: gestor; module: módulo; library: librería, biblioteca; dependency: dependencia;
      tool: herramienta; version: versión; command: comando; configuration: configuración;
      environment: entorno, ambiente; environment variable: variable de entorno; production: producción;
      development: desarrollo; server: servidor; dev server: servidor de desarrollo; client: cliente; app: aplicación;
      service: servicio; controller: controlador; handler: manejador; layer: capa; domain: dominio; entity: entidad;
      model: modelo; view: vista; screen: pantalla; page: página; ui: interfaz de usuario;
      interface: interfaz, interfaces; component: componente; function: función;
      arrow function: función flecha, función de flecha; method: método; class: clase; type: tipo;
      type annotation: anotación de tipo, tipado; return type: tipo de retorno; variable: variable; constant: constante;
      field: campo; property: propiedad, atributo; parameter: parámetro, argumento; constructor: constructor;
      injection: inyección; object: objeto; list: lista, listado; string: cadena, cadena de texto; number: número;
      float: coma flotante; cents: céntimo, centavo; value: valor; key: clave; state: estado;
      management: gestión, manejo; event: evento; logic: lógica; business: negocio; inheritance: herencia;
      composition: composición; promise: promesa; default export: exportación por defecto, export por defecto;
      export: exportación, export; import: importación, import, imports; name: nombre; naming: nomenclatura;
      identifier: identificador; prefix: prefijo; suffix: sufijo; abbreviation: abreviatura;
      UPPER_SNAKE_CASE: mayúsculas con guiones bajos, mayúsculas y guiones bajos, mayúsculas con guion bajo,
      mayúsculas sostenidas; kebab-case: minúsculas con guiones, minúsculas y guiones; uppercase: mayúscula;
      lowercase: minúscula; underscore: guion bajo; hyphen: guion; indentation: indentación, sangría, sangrado;
      spaces: espacio; tabs: tabulación, tabulador; semicolon: punto y coma; single quotes: comilla simple;
      double quotes: comilla doble; brace: llave; trailing comma: coma final; trailing period: punto final; line: línea;
      length: longitud; size: tamaño; width: ancho; depth: profundidad; characters: carácter; newline: salto de línea;
      emoji: emoji, emoticono; comment: comentario; documentation: documentación; document: documento;
      changelog: registro de cambios; message: mensaje; subject: asunto; title: título; body: cuerpo; text: texto;
      statement: sentencia; sentence: frase; past tense: pasado; format: formato; formatting: formateo; style: estilo;
      heading: encabezado; description: descripción; summary: resumen; response: respuesta; question: pregunta;
      explanation: explicación; branch: rama; feature: funcionalidad, característica; issue: incidencia; tag: etiqueta;
      history: historial; draft: borrador; reviewer: revisor; review: revisión;
      approval: aprobación, visto bueno, autorización; permission: permiso; confirmation: confirmación;
      conflict: conflicto; lockfile: archivo de bloqueo; change: cambio; task: tarea; fix: corrección;
      test: prueba, test; suite: batería, suite; integration: integración; coverage: cobertura; case: caso;
      assertion: aserción; formatter: formateador; log: registro, traza; level: nivel; debug: depuración;
      error: error, fallo; exception: excepción; warning: advertencia, aviso; result: resultado;
      database: base de datos, bd, bbdd; data: dato; table: tabla; column: columna; row: fila; index: índice;
      query: consulta; schema: esquema; migration: migración; transaction: transacción; primary key: clave primaria;
      foreign key: clave foránea, clave ajena; stored procedure: procedimiento almacenado;
      soft delete: borrado lógico, eliminación lógica, baja lógica; hard delete: borrado físico, eliminación física;
      cache: caché; access: acceso; request: petición, solicitud; call: llamada; header: cabecera;
      status: código de estado; port: puerto; timeout: tiempo de espera; retry: reintento; attempt: intento;
      network: red, redes; session: sesión; password: contraseña; secret: secreto, credencial;
      personal data: dato personal; authentication: autenticación; security: seguridad; input: entrada; output: salida;
      date: fecha; time: tiempo; timestamp: marca de tiempo; timezone: zona horaria; seconds: segundo; minutes: minuto;
      hours: hora; days: día; weeks: semana; months: mes, meses; years: año; times: vez, veces; percent: por ciento;
      money: importe, dinero, monto; price: precio; limit: límite; item: elemento; image: imagen; icon: icono;
      color: color; form: formulario; button: botón; container: contenedor; queue: cola; thread: hilo; loop: bucle;
      ternary: ternario, operador ternario; magic number: número mágico; wildcard: comodín;
      recursion: recursividad, recursión; early return: retorno temprano;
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
      virtual environment: entorno virtual; keyword: palabra clave, palabra reservada; option: opción; map: mapa;
      stack trace: traza de pila, traza de la pila, traza del error, traza de error, traza de la excepción,
      seguimiento de pila; signature: firma; author: autor; reference: referencia; sleep: espera fija;
      translation: traducción; unit: unidad; plan: plan; ai: ia; rule: regla, norma; convention: convención;
      guideline: guía; workflow: flujo de trabajo; step: paso; note: nota; example: ejemplo;
      anti-pattern: antipatrón, anti-patrón, anti-patrones, mala práctica; prohibition: prohibición;
      mistake: error común; way: forma, manera; dataset: conjunto de datos; weights: peso; seed: semilla;
      experiment: experimento; batch: lote; training: entrenamiento; chart: gráfico; report: informe, reporte;
      dashboard: panel; infrastructure: infraestructura; process: proceso; storage: almacenamiento; artifact: artefacto;
      font: tipografía; theme: tema; navigation: navegación; selector: selector; utility: utilidad; pointer: puntero;
      currency: moneda, divisa; member: miembro; product: producto; login: inicio de sesión; phone number: teléfono;
      address: dirección; console: consola; flag: bandera; diagram: diagrama; screenshot: captura de pantalla;
      interval: intervalo; period: periodo, plazo; complexity: complejidad; start: inicio, principio; word: palabra;
      letter: letra; milliseconds: milisegundo; pixels: píxel; progress: progreso; invoice: factura; tax: impuesto;
      calculation: cálculo; counter: contador; array: arreglo; collection: colección; enum: enumeración, enumerado;
      expression: expresión; regular expression: expresión regular; range: rango; validation: validación;
      pagination: paginación; cursor: cursor; trigger: disparador; side effect: efecto secundario; release: lanzamiento;
      background: segundo plano; alt text: texto alternativo; extension: extensión; slash: barra; dot: punto;
      comma: coma; quotes: comilla; blank line: línea en blanco; lifetime: caducidad, expiración, vigencia, duración,
      validez, tiempo de vida, vida útil; backup: copia de seguridad; Friday: viernes; full suite: suite completa;
      search: búsqueda; write: escritura; read: lectura; package manager: administrador de paquetes; site: sitio;
      web: web; script: script; hook: hook; endpoint: endpoint; token: token; pull request: pull request;
      frontend: frontend; backend: backend; linter: linter; docstring: docstring; snapshot: snapshot, instantánea;
      certificate: certificado; replica: réplica; connection: conexión; condition: condición; bracket: corchete;
      parenthesis: paréntesis; synchronization: sincronización; prototype: prototipo; channel: canal; game: juego;
      engine: motor; texture: textura; scene: escena; physics: física; sensor: sensor; interrupt: interrupción;
      instructions: instrucción; audio: audio, sonido; frame: fotograma; local time: hora local;
      ready for review: listo para revisión, lista para revisión; merge commit: commit de merge, commit de fusión;
      single line: una sola línea; date format: formato de fecha; underscores: guiones bajos;
      assumption: suposición, supuesto; inventory: inventario; cart: carrito; notification: notificación;
      attachment: adjunto; upload: subida; repository pattern: patrón repositorio; monolith: monolito;
      microservice: microservicio; acronym: sigla, acrónimo; I: yo; formal tone: usted; informal tone: tuteo;
      stack: pila; entry point: punto de entrada; default value: valor por defecto, valor predeterminado;
      default branch: rama por defecto; cascading delete: borrado en cascada, eliminación en cascada;
      deletion: eliminación; crash: cierre inesperado, caída, cuelgue; threshold: umbral; catalog: catálogo;
      disk: disco; store: tienda, almacén; regression: regresión; reason: motivo, razón, porqué; term: término;
      proxy: proxy; video: vídeo; walrus operator: operador morsa; dump: volcado; camera: cámara; contact: contacto;
      apology: disculpa; spelling: ortografía; typo: errata, error tipográfico; barrel: barril; analyzer: analizador;
      card: tarjeta; compiler: compilador; bundler: empaquetador; balance: saldo; patch: parche; scanner: escáner;
      region: región; signal: señal; startup: arranque; padding: relleno; provider: proveedor; desktop: escritorio;
      installer: instalador; thing: cosa; converter: conversor; bullet: viñeta; asterisk: asterisco; colon: dos puntos;
      dash: raya, guion largo; exclamation mark: signo de exclamación; accent: tilde, acento; bold: negrita;
      italics: cursiva; paragraph: párrafo; section: sección, apartado; table of contents: tabla de contenidos;
      footer: pie, pie de página; license header: cabecera de licencia, encabezado de licencia, aviso de licencia;
      copyright: derechos de autor; tone: tono; voice: voz; first person: primera persona; present tense: presente;
      infinitive: infinitivo; verb: verbo; noun: sustantivo; greeting: saludo; preamble: preámbulo;
      conclusion: conclusión; detail: detalle; proposal: propuesta; suggestion: sugerencia; alternative: alternativa;
      solution: solución; improvement: mejora; refactor: refactorización; optimization: optimización;
      update: actualización; modification: modificación; creation: creación; generation: generación;
      installation: instalación; execution: ejecución; publication: publicación;
      verification: verificación, comprobación; type check: comprobación de tipos, verificación de tipos;
      type assertion: aserción de tipo; type inference: inferencia de tipos; return value: valor de retorno;
      return: retorno; guard clause: cláusula de guarda; declaration: declaración; definition: definición;
      annotation: anotación; assignment: asignación; comparison: comparación; concatenation: concatenación;
      interpolation: interpolación; destructuring: desestructuración; optional chaining: encadenamiento opcional;
      list comprehension: comprensión de listas, lista por comprensión; nesting: anidamiento, anidación;
      reflection: reflexión; mutation: mutación; abstraction: abstracción; serialization: serialización;
      serializer: serializador; validator: validador; generator: generador; iterator: iterador; adapter: adaptador;
      wrapper: envoltorio; router: enrutador; routing: enrutamiento, enrutado; editor: editor; debugger: depurador;
      emulator: emulador; simulator: simulador; runner: ejecutor; scheduler: planificador; timer: temporizador;
      consumer: consumidor; framework: marco de trabajo; plugin: complemento; dictionary: diccionario; tuple: tupla;
      integer: número entero; namespace: espacio de nombres; scope: ámbito, alcance; alias: alias; syntax: sintaxis;
      encoding: codificación; line ending: fin de línea, final de línea; encryption: cifrado;
      private key: clave privada; API key: clave de API; vulnerability: vulnerabilidad; privacy: privacidad;
      consent: consentimiento; audit: auditoría; telemetry: telemetría; analytics: analítica;
      monitoring: monitorización, monitoreo; alert: alerta; incident: incidente; retention: retención;
      rotation: rotación; inactivity: inactividad; latency: latencia; delay: retraso, retardo, demora;
      frequency: frecuencia; rate: tasa; rate limit: límite de peticiones, límite de tasa; percentage: porcentaje;
      amount: cantidad; precision: precisión; cost: coste, costo; budget: presupuesto; quality: calidad;
      priority: prioridad; traffic: tráfico; cloud: nube; cluster: clúster; node: nodo; device: dispositivo;
      platform: plataforma; operating system: sistema operativo; terminal: terminal; command line: línea de comandos;
      gateway: pasarela; load balancer: balanceador; load: carga; lazy loading: carga diferida, carga perezosa;
      eager loading: carga ansiosa, carga anticipada; download: descarga; origin: origen; target: destino;
      location: ubicación, lugar; relation: relación; constraint: restricción; partition: partición;
      subquery: subconsulta; filter: filtro; offset: desplazamiento; rollback: reversión, marcha atrás;
      submodule: submódulo; workspace: espacio de trabajo; feature flag: bandera de funcionalidad;
      staging: preproducción; mock: simulacro, doble de prueba; scenario: escenario; specification: especificación;
      contract: contrato; behavior: comportamiento; compatibility: compatibilidad; accessibility: accesibilidad;
      animation: animación; transition: transición; menu: menú; dialog: diálogo; window: ventana; tab: pestaña;
      stylesheet: hoja de estilo; layout: maquetación; margin: margen; height: altura; contrast: contraste;
      breakpoint: punto de ruptura, punto de corte; thumbnail: miniatura; photo: foto; advertisement: anuncio;
      placeholder: marcador de posición; notebook: cuaderno; cell: celda; learning rate: tasa de aprendizaje;
      hyperparameter: hiperparámetro; gradient: gradiente; epoch: época; outlier: valor atípico;
      cross-validation: validación cruzada; sample: muestra; matrix: matriz; algorithm: algoritmo; strategy: estrategia;
      policy: política; practice: práctica; approach: enfoque; use case: caso de uso; responsibility: responsabilidad;
      action: acción; operation: operación; part: parte; group: grupo; category: categoría; information: información;
      communication: comunicación; conversation: conversación; meeting: reunión; company: empresa; tenant: inquilino;
      owner: propietario, dueño; lead: líder; colleague: compañero; contributor: colaborador; assistant: asistente;
      co-author: coautor, coautoría; attribution: atribución; discount: descuento; refund: reembolso;
      subscription: suscripción; billing: facturación; shipping: envío; purchase: compra; sale: venta; country: país;
      Monday: lunes; Tuesday: martes; Wednesday: miércoles; Thursday: jueves; Saturday: sábado; Sunday: domingo;
      weekend: fin de semana; night: noche, madrugada; business hours: horario laboral; locale: locale; cause: causa;
      effect: efecto; success: éxito; emergency: emergencia; maintenance: mantenimiento;
      snake_case: minúsculas con guiones bajos, minúsculas con guion bajo; base branch: rama base, rama de destino;
      digits: dígito, cifra; separator: separador, delimitador; seller: vendedor; buyer: comprador;
      coordinate: coordenada; article: artículo; reader: lector; screen reader: lector de pantalla; fraud: fraude;
      paste: pegado; modal: modal; sidebar: barra lateral; opening: apertura; assembly: ensamblado;
      trial period: periodo de prueba; light mode: modo claro; submit button: botón de envío; cashier: cajero;
      activity: actividad; preference: preferencia; forbidden: qué no hacer, qué evitar, cosas a evitar,
      lo que no se debe hacer, lo que no debes hacer, lo que no hay que hacer, lo que no hacemos,
      errores que no debes cometer; idempotency: idempotencia`,
  },
};
