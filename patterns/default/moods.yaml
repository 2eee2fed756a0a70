version: 1
terms:
  # Athematic and aorist stems that take the subjunctive's -a-.
  subjunctive_stem: >-
    yakṣ vakṣ parṣ yaṃs neṣ stoṣ tāriṣ sāviṣ rās yās joṣ kṛṇav śṛṇav sunav aśnav vanav āpnav ṛdhnav ṛṇadh hinas juhav
    brav stav dadharṣ jaṅghan
  # Aorist stems, as they stand without the augment.
  aorist_in_i: hiṃs vadh tār sāv moṣ kārṣ bhaiṣ hās jīv yodh kram yots sprākṣ
  aorist_in_a: voc vid dabh takṣ rīriṣ rīram jījan dīdhar nīnaś ruh gam sad śuc krudh riṣ khy kar
  root_aorist: bhū gā dhā sthā dā
  prohibition: ^m[āo]$ ^mai[vn]a[mṃ]$ ^māha[mṃ]$
  # Athematic stems, as they stand before the optative's -yā-.
  before_ya: ^s ^ṣ kur brū dad dadh han [nṇ]ī [nṇ]u juhu dviṣ ñj ind ndh bibhṛ stu jah lih ^vid ^aś ^i
  before_hi: dhe de pā yā e ga ja brū kṛṇu śṛṇu stu vī dīdi bravī trā khyā jānī punī śṛṇī gṛhṇī
  # Stems whose bare -a is seldom a noun.
  plain_command: >-
    bhav gacch yacch tiṣṭh paśy vad vah bhar pib sīd sṛj muñc siñc jinv dṛṃh yaj rakṣ nibodh vraj srav dah bhaj śaṃs
    kathay dhāray tarpay varay

features:
  - id: subjunctive
    domain: morphological
    category: moods
    description: Subjunctive of any stem, such as bhavāti, yakṣat or kṛṇavāma.
    source: Whitney §562
    rules:
      - pattern: '^{preverbs}(?:{present_stem}|..+ay){end:āti āsi ātha ātai āte āsai āntai}'
        except: ['(?:ā|vi|pra)jāt', '(?:saṃ|ni|vi)pāt', '(?:^|p|pr|v|[nr]y)ayā[ts]']
      - pattern: '^{preverbs}{subjunctive_stem}{end:at an āni āṇi āma āva ai}'
        except: '(?:brav|stav|rās|yās)ā[ṇnv]?[iy]?$'
      - pattern: '..{end:āmahai āvahai}'
        except: '[sṣ]yā|hā$'
      # In the later language asat is "untrue", and the first persons serve as imperatives.
      - pattern: '^{end:asat ''sat yathāsat asāni asāma karat karan karate karati karāmahe manāmahe bhuvan pracodayāt}'
        not_near: [{pattern: '^sa[tdc]', offsets: [-4, 4]}]
      - pattern: '(?:{present_stem}|ay|dadh)ā[nṇ]īt[iy]$'
      - pattern: '^{preverbs}(?:bhav|gacch|tiṣṭh|paśy|pib|icch|sṛj|muñc|vad|yacch|vah)ā[td]$'
        near: [{pattern: '^(?:yathā|ne[td]|naḥ|no|yo)$', offsets: [-5, 3]}]
    positive: ['^(?:yathā|ne[td]|naḥ|no)$']
    negative: [{pattern: '{prohibition}', offsets: [-4, -1]}]
    gold: [{tags: [Mood=Sub]}]
    matches: [yathā <bhavāti>, sa no <yakṣat>, vayaṃ <kṛṇavāma>, saha <karavāvahai>]
    rejects: [<devāt> param, <vanāni> gacchati, <devān> yajati, tasya <nāma>, sad <asac> ca]

  - id: injunctive
    domain: morphological
    category: moods
    description: Injunctive, a past form without the augment, such as mā bhūt or pra vocam.
    source: Whitney §563
    rules:
      - pattern: '^(?:mā)?{preverbs}{aorist_in_i}{end:īḥ īt iṣam iṣṭa iṣṭam iṣuḥ}'
        except: '{augment}{aorist_in_i}'
      - pattern: '^(?:pra)?{end:vocam vocat vocaḥ voce vocanta rīriṣaḥ rīriṣat dabhan takṣan dhīmahi dhuḥ vidat}|^dhāḥ'
      - pattern: '^(?:janay|juṣ|nav|naś|sac|nam|marjay|panay|bhaj)anta$'
      - pattern:
          - '^{preverbs}{aorist_in_a}{end:aḥ at an am āma}'
          - '^{preverbs}{root_aorist}{end:ḥ t ma}'
          - '.{end:iṣṭhāḥ ṛthāḥ sthāḥ kthāḥ iṣam iṣuḥ smahi ṣmahi sīt ṣīt}'
        near: [{pattern: '{prohibition}', offsets: [-4, -1]}]
    positive: [{pattern: '{prohibition}', offsets: [-5, -1]}]
    gold: [{tags: [Mood=Jus]}]
    matches: [mā no <hiṃsīḥ>, mā <bhūt>, pra <vocam>, mā bhayaṃ <kṛthāḥ>]
    rejects: [rājā <abhūt>, vṛtram <avadhīt>]

  - id: optative
    domain: morphological
    category: moods
    description: Optative, such as bhavet, kuryāt or kurvīta.
    source: Whitney §616
    rules:
      - pattern: '..{end:et eyuḥ eran īran īmahi emahi}'
        except: '^(?:[nc]o|na|sa|yadi)?ce.$|^dhīmahi|bibhe|^.?(?:gh|śr|v|pr|viśv|asy|tav|mam|tasy|yad)e.$'
      - pattern:
          - '^{preverbs}(?:{present_stem}|..+ay|vidh|huv|mad|san|dīkṣ){end:ema eta eyam eya etām ethāḥ}'
          - '(?:{present_stem}|ay)e(?:nn|tt|cc)[aāu]'
        except: 'vidheya'
      - pattern: ['{before_ya}{end:yāt yuḥ}', '^{end:syām syāma syātām vidyāma aśyāma aśyām aśīya kuryām kuryāḥ brūyāḥ}']
        except: '(?:ād|^[ty]ad|śiṣ|a[nṇ]ī)y'
      - pattern: '(?:{weak_stem}|dadh|dad|śay|ās|cakṣ){end:īta}'
        except: '(?:jān|pun)īta'
    positive: ['^(?:yad[iy]|ce[td])$', 'e[td]$']
    gold: [{tags: [Mood=Opt]}]
    matches: [sukhī <bhavet>, evaṃ <kuryād> iti, svargakāmo <yajeta>, vayaṃ <syāma>]
    rejects: [yadi <cet>, <sūryāt> param, <gīta> eva]

  - id: imperative
    domain: morphological
    category: moods
    description: Imperative, such as bhava, dhehi, astu or juṣasva.
    source: Whitney §617
    rules:
      - pattern: ['.{end:atu antu otu ātu}', '^{end:astu ''stu etu vetu vyetu attu vettu anaktu bhūtu bravītu}']
        except: 'kratu|^(?:j|dh)ātu|[^a]dhātu|jatu|^(?:[ctn]a|jan|tan|gā|kiṃ?n?|paran)t[uv]'
      - pattern: ['(?:{present_stem}|y){end:asva antām}', '..{end:uṣva īṣva kṣva adhvam udhvam īdhvam}']
        except: 'ācakṣva|ṣveva|^a.*dhva'
      - pattern:
          - '^{preverbs}{before_hi}{end:hi}'
          - '^(?:i|pre|ape|upe|ave|parī|abhī)h[iy]$'
          - '^(?:kṛ|śru|e|vid|bo|yan|śā|praśā|mumug|bhin|chin)dh[iy]$'
          - '^{preverbs}{end:kuru śṛṇu kṛṇu gṛhāṇa}'
          - '^{end:dhatta kṛṇuta śṛṇuta brūta pāta stuta dhattam kṛṇutam śṛṇutam yātam pātam}'
          - '^{preverbs}{passive_stem}{end:yatām}'
      - pattern: '^{preverbs}{plain_command}{end:a ata atam}'
        except: ['^(?:ā|prā|upā|apā|avā|samā|parā).+ata$', '^(?:anu|pra|vi|sa[mṃ]|ud)bhava$', 'bharata']
      - pattern: '^(?:bhav|pib|bhar|sṛj)ā$'
    positive: [{pattern: '^(?:naḥ|no|me|tva[mṃ]|agne|indra|rājan)$', offsets: [-5, 5]}]
    gold: [{tags: [Mood=Imp]}]
    matches: [<śṛṇu> rājan, śam <astu>, haviḥ <juṣasva>, rayiṃ <dhehi>]
    rejects: [na <jātu>, <vastu> kim, na <hi>]

  - id: precative
    domain: morphological
    category: moods
    description: Precative or benedictive, such as bhūyāsam or padīṣṭa.
    source: Whitney §535
    pattern:
      - '(?:bhū|ṛdh|rādh|puṣ|badh|vadh|kri|[uū]c|śrū|de|dhe|pe|jīv|gam){end:yāsam yāsma yāsuḥ yāstām}'
      - '^{end:bhūyāḥ gamyāḥ}'
      - '(?:[sṣ]|pad|muc){end:īṣṭa}'
    gold: [{tags: [Mood=Prec]}]
    matches: [āyuṣmān <bhūyāsam>, adharaḥ <padīṣṭa>]
    rejects: [mahān <prayāsam>, <abhīṣṭa> eva]

  # The DCS tags first persons in -āni, -āva and -āma as subjunctive or imperative according to the age of the text.
  # The next two features leave them out, so that their trends do not depend on that convention.
  - id: subjunctive_non_first_person
    domain: morphological
    category: moods
    description: Subjunctive of the second or third person, such as bhavāti or yakṣat.
    source: Whitney §562
    gold: [{tags: [Mood=Sub], without: [Person=1]}]
    matches: [yathā naḥ subhagā <bhavāti>]
    rejects: [vayaṃ <kṛṇavāma>]

  - id: imperative_non_first_person
    domain: morphological
    category: moods
    description: Imperative of the second or third person, such as dhehi or astu.
    source: Whitney §617
    gold: [{tags: [Mood=Imp], without: [Person=1]}]
    matches: [rayiṃ <dhehi>, śam <astu>]
    rejects: [kiṃ <karavāṇi>]
