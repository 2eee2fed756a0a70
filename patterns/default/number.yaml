version: 1
terms:
  # Words in -au that are no duals, without that ending: locatives of stems in -i and -u, perfects, asau and aṣṭau.
  no_dual_in_au: >-
    bhūm gn rātr yon ^kal kṣit vahn sāt dh ^āj gir ^ṛt ^gat mat pat vāy dhāt pāṇ ur śuc kukṣ rāś
    ^ād yād [rv]ād [uiṛ]ṣṭ hūt rāt viṣṇ het mṛty śatr krat paś sthāṇ [sh]ān rav nābh adr tan har
    yay dad tasth babh pap papr vav jag dadhy jah dadhm jajñ [aā']s [aā']ṣṭ
  dual_word: >-
    aśvin[aā] dyāvāpṛthivī dyāvā dve ubh[āe] rodasī indrāgnī bāhū harī ūrū patī mitrāvaruṇā indrāvaruṇā indravāyū
    ahorātre nāsatyā vṛṣaṇā dasrā sajoṣasā samīcī cakṣuṣī vā[mṃ] yuv[aā][mṃ] yuvo[rḥ] āvā[mṃ] pitarā mātarā hotārā
    dampatī

features:
  - id: dual_nominal
    domain: morphological
    category: noun endings
    description: Dual of a noun, adjective or pronoun, in any case.
    source: Whitney §308
    rules:
      - pattern: '.{end:au}'
        except: '{no_dual_in_au}(?:au|āv)$'
      - pattern: ['{end*:bhyām}', '.{end:ayoḥ inoḥ troḥ hvoḥ}', '^{dual_word}$']
        except: 'śatro|^[sn][aā]bhyā'
    positive: [{pattern: '(?:au|āv|bhyā[mṃ]|atu[ḥr])$', offsets: [-4, 4]}]
    gold: [{tags: [Number=Dual, Case]}]
    matches: [<tau> gacchataḥ, <hastābhyāṃ> gṛhṇāti, <aśvinā> yātam]
    rejects: [<agnau> juhoti, sa <yayau>, <devī> gacchati]

  - id: dual_verb
    domain: morphological
    category: verb endings
    description: Dual of a finite verb, in any person.
    rules:
      - pattern: '..{end:atuḥ athuḥ āvahe āvahai}'
        except: '(?<!ca)kratu|(?<![ūo])catu|(?:śvay|vep|kṣav|vam)athu|tanyatu|a$'
      - pattern:
          - '(?:{present_stem}|ay|iṣy){end:etām ethām ethe athaḥ}'
          - '(?:{present_stem}|{passive_stem}y)ete$'
          - '(?:yuyudh|dadṛś|cakr|śuśubh|jagm|ās|āś)ā(?:te|the)$'
          - '^{preverbs}(?:muñc|gacch|yacch|pib|rakṣ|vah|bhav|sīd|jinv|mimikṣ|...ay){end:atam}'
          - '^{end:yātam pātam dhattam kṛṇutam śṛṇutam stām syātām abrūtām}|^(?:sth|st|kurut|dhatt)(?:aḥ|o)$'
          - '{augment}{present_stem}{end:atām}'
        except: 'a$'
      # -ataḥ is also a participle's, so a dual subject must be in sight.
      - pattern: '(?:{present_stem}|..ay|iṣy)at(?:aḥ|o|a[śs])$'
        near: [{pattern: '..au$|^(?:tau|dve|ubhe|ete)$', offsets: [-3, -1]}]
    positive: [{pattern: '(?:au|āv)$|^(?:aśvinā|vā[mṃ]|yuva[mṃ])$', offsets: [-6, 6]}]
    gold: [{tags: [Number=Dual, Person]}]
    matches: [tau <jagmatuḥ>, tau <cakratuḥ>, aśvinā <pibatam>, dvau <bhavataḥ>]
    rejects: [<bhavataḥ> putraḥ, mahān <kratuḥ>]
