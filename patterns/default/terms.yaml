# Terms shared by every file of the catalogue, and by users' files.
version: 1
terms:
  vowel: '[aāiīuūṛṝḷeoïü]'
  short_vowel: '[aiuṛḷ]'
  long_vowel: '[āīūṝeo] ai au'
  consonant: '[kgṅcjñṭḍḻṇtdnpbmyrlvśṣsh]'
  voiced: '[aāiīuūṛeogjḍdbnmyrlvh]'

  preverb: pr[aā] prat[iīy] par[iīyā] ap[aāiy] up[aā] abh[iīy] adh[iīy] at[iīy] an[uūv] av[aā] ā v[iīy] n[iīy] ni[rḥṣś] sa[mṃ] u[tdcjnl] antar
  preverbs: '{preverb}*'
  # The start of a word, up to and including the augment a-.
  augment: >-
    ^[a'] ^(?:sam|vy|abhy|pary|praty|anv)?(?:prā|upā|apā|avā|vya|nya|abhya|adhya|atya|pratya|parya|anva|sama|uda|nira)
    [eo]' ^[cn]ā ^(?:[ty]ad|[ty]am|hy|ity)a

  # Thematic present stems, without their final a.
  present_stem: >-
    bhav gacch gach yacch yach icch ich pṛcch ṛcch tiṣṭh paśy vad vah har car yaj jay nay pib sīd ṣīd sṛj viś diś vind
    muñc siñc ṣiñc rakṣ jīv smar pac pat tap dah tyaj labh rabh many jāy vardh vart vas sev śaṃs gāy hvay arc arh roh
    dhāv krām pav sac juṣ mād bhar tar naśy yudhy pady budhy ucy vidy dṛśy kriy mucy yujy śrūy bhāṣ īkṣ kalp śoc roc rāj
    vraj bhaj yāc kṣip spṛś likh khād krīḍ nand vand varṣ karṣ sarp srav drav pinv jinv vap tṛpy mṛś mṛj nud ṇud kir
    vṛśc vidhy dhyāy śudhy sidhy muhy tuṣy hṛṣy puṣy kṛnt limp khan jap paṭh bādh dṛṃh
  # Stems of the passive, without their -ya.
  passive_stem: >-
    [uoū]c kri dhī gṛh śas hū yuj cī mri tā dī āp sic ṣic labh muc pac dṛś sṛj ric idh nī ṇī kṣī hri khyā sū vid han rudh
    śiṣ math vṛśc dhri hī mī jī aj gam chid śīr bhri duh gī badh dah bhid dīr pī kath śrū iṣ śak lakṣ jñā gad bhāv bhuj
    pūj kīrt dhār rakṣ diś lip vadh vār cint tyaj paṭh kṣip ij bhaṇ bhakṣ sev pūr kṛṣ stū smar
  # Athematic present stems: strong, as before -ti, and weak, as before -anti.
  strong_stem: karo kṛṇo śṛṇo juho dadā dadhā jahā gṛhṇā punā prīṇā jānā badhnā aśnā āpno śakno tano cino suno hino bravī
  weak_stem: kurv kṛṇv śṛṇv juhv bruv stuv gṛhṇ gṛṇ pun prīṇ jān badhn aśn āpnuv śaknuv tanv cinv sunv hinv yuñj bhuñj rundh ghn
