version: 1
terms:
  # What stands between a preverb and the gerund's -ya.
  gerund_root: >-
    kṛt hṛt dhṛt bhṛt vṛt smṛt sṛt śrit śrut stut plut drut jit cit dā dhā sthā ṣṭhā thā jñā hā khyā nī ṇī hū bhū yū
    sād sad ṣad gṛh kṣip viś diś sṛj gam kram nam ṇam yam śam śram hat gat pat tyaj pūj ruh cint lok mantr vār rudh vart
    sthāp ṣṭhāp thāp jñāp nyas mard veś vād kṣāl bhaj has rop spṛś ṣvaj pād ved śvās labh rabh lamb yoj tarp cūrṇ śoṣ
    lip sah kṛṣ tīr kīr mṛś muc yuj math pūr stīr mṛj darś liṅg rādh bhid c?chid lakṣ gāh loḍ veṣṭ pāṭ jvāl dār vraj pīḍ
    sār ṣṭabh bhāṣ sic ṣic śodh bhāv c?chād pad śrāv cār
  # Gerunds whose preverb has fused with the root's vowel.
  fused_gerund: prāp avāp pret et upet paret samet atīt adhīt parīt vīkṣ samīkṣ nirīkṣ prekṣ avekṣ abhyarc prokṣ anūc upās apās
  infinitive_root: >-
    kar har dhar bhar mar smar sar vak tyak bhok mok yok gan han man kṣan yan śro sto ho je ne ce dā dhā sthā jñā khyā
    pā yā trā hā snā āp lap tap śap gop svap kṣep vas vet bhet chet at
  gerundive_in_ya: >-
    jñe de dhe dhye ge sthe prame grāh yoj mard pūj vāc pāc ī[ḍḻ] dāp vadh rakṣ daṇḍ sved śaṃs sthāp lep ślāgh cint śodh
    bodh tyāj varj śoc vand sev bhāv dhām
  # Words in -tavya and -anīya that are nouns or plain adjectives.
  no_gerundive: āhavanīy savanīy āyaṇīy dayanīy tapanīy ramaṇīy kanīy ^aṇīy vāstavy ṛtavy ^aṭavy gatavy (?:mā|vai)dhavy

features:
  - id: gerund
    domain: morphological
    category: non-finite verbs
    description: Gerund or absolutive, in -tvā, -ya or their Vedic variants.
    source: Whitney §539
    rules:
      - pattern:
          - '(?:[āiīuūṛkpcdṣ]|[ghmn]a|[ai]t|as|ṃs)[tṭ]{end:vā}|[dbg]dh{end:vā}|ḍh{end:vā}'
          - '(?:kṛt|śrut|dṛṣṭ|ukt|gat|bhūt|hut|datt|gṛhīt)v(?:ā|o[^ḥ]|ī$)'
        except: 'sattv|mahitv|^(?:[ty]at|abhi|ā)tv|kṛtvo$|tvā[tdy]$'
      - pattern: ['(?:^|[mdrny]){preverb}+{gerund_root}{end:ya}', '^{preverbs}{fused_gerund}{end:ya}', '(?:ī|as|sat)kṛt{end:ya}']
        except: 'ddhāya|dāhāya|vadhāya|^(?:prakṛ|upādhyā|ācār)|ānyasya|[rāg]āhasya'
    positive: [{pattern: '[aāi][mṃ]$', offsets: [-1, -1]}]
    gold: [{tags: [VerbForm=Conv]}]
    matches: [vanaṃ <gatvā>, <kṛtvaiva> yāti, dhanur <ādāya>, guruṃ <praṇamya>]
    rejects: [agne <tvā> yajāmi, <devāya> namaḥ, <amṛtatvāya>]

  - id: infinitive
    domain: morphological
    category: non-finite verbs
    description: Infinitive in -tum, or one of the Vedic kinds such as -tave, -dhyai and -ase.
    source: Whitney §951
    rules:
      - pattern: ['{infinitive_root}{end:tum}', '..{end:itum ītum ṣṭum ḍhum ddhum bdhum gdhum}', '(?:ayi|kar|vak|śro|draṣ)[tṭ]um[aāi]']
        except: '(?:^|tri|[oa])dhātu|^jantu|^pitu|^triṣṭu'
      - pattern: ['..adhy{end:ai}', '{infinitive_root}{end:tave tavai}', '[iīū]tav(?:e|ai)$|ḍhav[eā]$']
        except: '^dhātave'
      - pattern: '^{end:jīvase avase pītaye dṛśe dṛśaye vṛdhe dāvane āsade dohase puṣyase carase aitoḥ gantoḥ kartoḥ}'
    positive: [{pattern: 'śak[ny]|arha|iccha|icchā|^īśvar', offsets: [-4, 4]}]
    gold: [{tags: [VerbForm=Inf]}]
    matches: [<kartum> arhasi, somaṃ <pātave>, devān <yajadhyai>]
    rejects: [mahāntaṃ <kratum>, <hetum> āha, <madhye>]

  - id: gerundive
    domain: morphological
    category: non-finite verbs
    description: Gerundive, in -tavya, -anīya or -ya.
    pattern:
      - '.(?:t|ṭ|dh|ḍh)avy[aāeo]'
      - '..a[nṇ]īy[aāeo].'
      - '^(?:{preverbs}|a){gerundive_in_ya}y{end:am aḥ ā āḥ āni}'
      - '^kāry{end:aḥ ā āḥ au}'
    except: '{no_gerundive}|^vidheya[mṃ]|[nṇ]īyā[tdnṃ]'
    gold: [{tags: [VerbForm=Gdv]}]
    matches: [idaṃ <kartavyam>, sa <vijñeyaḥ>, guruḥ <pūjanīyaḥ>]
    rejects: [<āhavanīye> juhoti, <sūryaḥ> tapati]

  - id: participle_present
    domain: morphological
    category: non-finite verbs
    description: Present participle, in -ant, -māna or -āna.
    source: Whitney §535
    rules:
      - pattern: '(?:{present_stem}|y|[sṣ]ṭh)amā[nṇ][aāeo]'
        except: '[iīk]ṣyamā|amā[nṇ](?:as[^y]|av|an)'
      - pattern: '^{preverbs}(?:{present_stem}|{weak_stem}|..+ay|has|jval|dviṣ|śvas){end:an antam antaḥ antau antīm}'
        except: '{augment}|^(?:rāj|bhavant|vasant|anant|damay)|anta$'
      - pattern: '^{preverbs}(?:{weak_stem}|dadh|śay|vas|saṃvid|śośuc|duh|stav|vanv|dhunv)ā[nṇ]{end:aḥ ā āḥ am}'
        except: '^(?:a|ni)vas|^jānā'
      - pattern:
          - '^{end:san sati santam yāntam āyāntam sunvate gṛṇate}'
          - '^{preverbs}(?:paśy|dviṣ|kurv|sunv|vad|icch|gad|jān|śṛṇv|stuv|gṛṇ){end:ataḥ atā atām}'
    gold: [{tags: [VerbForm=Part, Tense=Pres]}]
    matches: [<paśyan> gacchati, <yajamānaḥ> svargam eti, karma <kurvāṇaḥ>]
    rejects: [śṛṇu <rājan>, tat <pramāṇam>, te <apaśyan>]
