version: 1
features:
  - id: particle_im
    domain: syntactic
    category: particles
    description: The old pronominal particles īm and sīm.
    source: Whitney §1111
    pattern: ['^[sṣ]ī[mṃ]$', '^(?:ute|ne|hī|abhī|pre|e|yadī|upe|ādī)[mṃ]$', '^ī(?:m(?!ah)|ṃ)']
    gold: [{lemma: īṃ|sīm, pos: ADV|PART}]
    matches: [ya <īṃ> veda, pari <ṣīm> nayanti]
    rejects: [<imam>, <devīm>]

  - id: particle_gha
    domain: syntactic
    category: particles
    description: The asseverative particle gha, an older form of ha.
    source: Whitney §1122
    pattern: '^gh(?:[aā]|e[tdnm]|edd)$'
    gold: [{lemma: gha, pos: PART}]
    matches: [sa <ghā> naḥ, sa <ghed> uta]
    rejects: [<megha>, sa <ha> gacchati]

  - id: particle_nu
    domain: syntactic
    category: particles
    description: The particle nu 'now', also in questions.
    source: Whitney §1122
    pattern: ['^[nṇ](?:[uū]|v)$', '^nv[aāie]', '^(?:i|ki|ka|ya)nn[uv]$']
    gold: [{lemma: nu, pos: PART}]
    matches: [kathaṃ <nu> gacchāmi, <nū> cit, kiṃ <nv> idam]
    rejects: [<anu> gacchati, <nūnam>]

  - id: particle_svid
    domain: syntactic
    category: particles
    description: The interrogative particle svid.
    source: Whitney §1122
    pattern: '(?:^|^k[aāiuv].{0,5})[sṣ]vi(?:[td]|[cjn]$)'
    gold: [{lemma: svid, pos: PART}]
    matches: [kva <svid> asti, <kiṃsvit>]
    rejects: [<svinnaḥ>, <sviṣṭakṛt>]

  - id: particle_khalu
    domain: syntactic
    category: particles
    description: The particle khalu 'indeed', which spreads in prose.
    source: Whitney §1122
    pattern: 'khal(?:[uū]|v$|v(?:a[hysp]|ā[hdy]|i|e[tvṣ]))'
    gold: [{lemma: khalu}]
    matches: [atho <khalv> āhuḥ, na <khalu>]
    rejects: [<ulūkhalam>]

  - id: particle_kila
    domain: syntactic
    category: particles
    description: The particle kila 'they say, indeed'.
    source: Whitney §1122
    pattern: '(?:^|[tṃḥ])kil(?:a$|ā(?!s[aāi][mṃ]?)|e|ai|o)'
    gold: [{lemma: kila, pos: PART}]
    matches: [rājā <kila> jagāma, <kilāham>]
    rejects: [<akhilam>, <kilāsam>, <kokilaḥ>]

  - id: particle_vava
    domain: syntactic
    category: particles
    description: The asseverative particle vāva of Brāhmaṇa prose.
    source: Whitney §1122
    pattern: '(?:^|^(?:[ty]a|eta)d|[ṃr])vāv(?:a$|ai[tṣn]|ās[myt]|ā[yh]a|ed)'
    gold: [{lemma: vāva}]
    matches: [agnir <vāva> yajñaḥ, <vāvaitat>]
    rejects: [<vāvṛdhe>, <vāvaśānaḥ>]

  - id: particle_hi
    domain: syntactic
    category: particles
    description: The causal particle hi 'for'.
    source: Whitney §1122, §1133
    pattern: ['^(?:na)?h[iī]$', '^(?:na)?hy(?!a[ḥs]$|o$)', '^hī(?:[dmt][aāeiy]|ndr|va)', '^dh[iy]$', '^(?:[ty]a|eta|tasmā)ddh[iy]']
    gold: [{lemma: hi|nahi, pos: PART}]
    matches: [tvaṃ <hi> rājā, na <hy> asti, <hīdam>]
    rejects: [<hitam>, <pāhi>, <hyaḥ>]

  - id: particle_api
    domain: syntactic
    category: particles
    description: The particle api 'also, even', once a preverb.
    source: Whitney §1077, §1133
    pattern:
      - '(?:^a|''|ā|[mdrvy]a|nna)p[iy]$'
      - '(?:^a|''|[cn]ā|[mdr]a)py(?=[aāuūeo])(?!āy|et[iu]|ay[aāe][uḥ])'
      - '(?:^a|''|cā|[^o]ma|[dr]a)pī(?:[dht][aiy]|ya)'
    except: '^(?:apyeti|prāpy)|^prāpi$'
    gold: [{lemma: api, pos: PART}]
    matches: [aham <api>, <tathāpi>, so <'py> āgataḥ]
    rejects: [<kapiḥ>, <prāpya>, <apibat>]

  - id: particle_tu
    domain: syntactic
    category: particles
    description: The particle tu 'but', rare in the Veda and a verse filler later.
    source: Whitney §1122, §1133
    pattern: ['^t(?:[uūv])$', '(?:[aā]s|[iue]s|ais|os|[ty]at|āt)t[uv]$', '^tv(?:ev|atra|ida|iha)']
    except: '^(?:a|''|va|vā|.+[āmdvy]a(?<!ya))st[uv]$|''st[uv]$|^(?:tath|c|m|sv|ev|ih|s|n)āst[uv]$|[vm]āst[uv]$|^[yv]y?ast[uv]$(?<!^yast.)'
    gold: [{lemma: tu, pos: PART}]
    matches: [sa <tu> gataḥ, <tatastu>, anye <tv> āhuḥ]
    rejects: [<astu>, <gacchatu>, <vastu>]

  - id: particle_iva
    domain: syntactic
    category: particles
    description: The particle of comparison iva.
    source: Whitney §1102, §1122
    pattern:
      - '^iv[aāeo]'
      - '(?:[aāiīuū][mrdv]|nn)iv(?:a$|ā(?![rsp])|ai)'
      - '[nt]īva$'
      - '(?:[aā]y|^māt|^pit|^vṛṣ|^rāj)eva$'
    except: '^(?:atīva|tridiv|.*[ṛāa]div[āe])|^[dś]iv|(?:pa|va|sā|ha)riv|pradiv|[aā]viv'
    gold: [{lemma: iva}]
    matches: [siṃha <iva>, <agnimiva>, <ivābhāti>]
    rejects: [<śiva>, <divā>, <atīva>]

  - id: conjunction_ca
    domain: syntactic
    category: particles
    description: The enclitic conjunction ca 'and'.
    source: Whitney §1133
    pattern: ['(?:^|[śñ]|[aā]c|ṃ)c(?:a$|aiv[aāeo]|āp[iy])', '^c(?:ā(?![rṭṇ]|tur|kṣu|ma[rs]|pa|k[an]|ṇḍ|ndr)|ai(?![td]y|tr)|e(?:t[iy]|[dhmy]a|ndr)|o(?![dr]|ṣ))']
    except: '^(?:pa|u|vra)[ñśc]ca$|^ki[ṃñ]ca$|^(?:mu|si)ñca$'
    variant_of: conjunction_uta
    gold: [{lemma: ca, pos: CONJ}]
    matches: [indraś <ca>, <agniśca>, <cāpi>, <ceti>]
    rejects: [<pañca>, <cāru>, <muñca>]

  - id: conjunction_uta
    domain: syntactic
    category: particles
    description: The conjunction uta 'and, also', common in the oldest language.
    source: Whitney §1133
    pattern: ['^ut[aāoe]', '(?:[aā]m|[aā]d|[iu]r)ut[aā]$(?<!^amut.)', '^[nm]ota$']
    except: '^utathy|kurut|[gī]?urut|bhīrut'
    gold: [{lemma: uta}]
    matches: [indra <uta> agniḥ, <utāpi>]
    rejects: [<suta>, <maruta> āgata, <uttamaḥ>]

  - id: particle_adha
    domain: syntactic
    category: particles
    description: The connective adha 'then', the Vedic rival of atha.
    source: Whitney §1104
    pattern: '^[a'']dh[aā]$'
    variant_of: particle_atha
    gold: [{lemma: adha, pos: ADV}]
    matches: [<adha> sma te, <adhā> naḥ]
    rejects: [<atha> gacchati, <adhaḥ>, <adhi>]

  - id: particle_atha
    domain: syntactic
    category: particles
    description: The connective atha 'then, now', with atho.
    source: Whitney §1101
    pattern: ['^[a'']th(?!arv|ary)', '(?<=t[iy]|[aāu]m|[aā]d)ath(?:a$|o$|ā|ai)', '(?<=ty)ath[aāeo]']
    except: 'pramath|unmath'
    gold: [{lemma: atha|atho, pos: ADV}]
    matches: [<atha> gacchati, <athābravīt>, <ityatha>]
    rejects: [<atharvā>, <ratha>, <tathā>]

  - id: connectives
    domain: syntactic
    category: particles
    description: The sentence connectives tatas, tadā and tarhi 'then' and tasmāt 'therefore'.
    source: Whitney §1103, §1133
    pattern: ['^tat(?:a[ḥsś]|o|a(?=\n))', '(?:^|[stṃ])tadā$', '(?<![eain])tarh[iy]', '(?<![eai])tasmā[tdncjl]']
    gold: [{lemma: tatas|tadā|tarhi|tasmāt, pos: ADV}]
    matches: [<tato> jagāma, <tasmād> āhuḥ, <tadā>]
    rejects: [<tatra>, <etasmāt>, <tatāna>]

  - id: prose_particles
    domain: syntactic
    category: particles
    description: A chain of the prose particles ha, vai, u, sma, khalu and vāva (ha vai, ha sma), counted at each link.
    source: Whitney §1122
    rules:
      - pattern: '^(?:ha|vai|u|sma|khalu|khalv|vāva|haiv[aā]|hai[kt].+|smāh.+|vā(?=\n\n))$'
        near: [{pattern: '^(?:ha|vai|u|sma|khalu|vāva)$', offsets: [-1, -1]}]
      - pattern: '^(?:havai|hasm[aā]|khaluvai)'
    gold:
      - lemma: ha|vai|u|sma|khalu|vāva
        pos: PART
        near: [{offsets: [-1, -1], lemma: ha|vai|u|sma|khalu|vāva, pos: PART}]
    matches: [devā ha <vai> yajñam, iti ha <smāha>, prāṇo ha <vā> agniḥ]
    rejects: [devā <vai> yajñam, iha <vā> tatra]
