# What the ending of a word allows where no rule has decided it. Only training on weak labels reads this file.
# Each list begins with the likeliest feature. The order was chosen with the help of the DCS's dev split.
version: 1
terms:
  indeclinable: >-
    ca vā tu hi na ha vai u eva evam evaṃ iva api iti ity atha atho adha uta id cid cit nu sma kila khalu mā ā su iha
    saha vinā yadi ced cet tathā yathā kathaṃ katham tadā yadā sadā kadā purā nityaṃ nityam svayaṃ svayam alam alaṃ
    svāhā adya adyā punaḥ punar punaś bhūyaḥ bhūyo sadyaḥ sadyo prātar prātaḥ antar puro acchā ṛte yāvat yāvad
    tāvat tāvad kvacit kvacid kadācit kadācid paścāt paścād samyak samyag pṛthak pṛthag nānā nūnam nūnaṃ oṃ om
    [ytk]asmā[tdcn] (?:[ty]|ku|sarva|anya)?a?tr[aā] (?:[ty]a|ku|a|i|sarva)t(?:aḥ|o|a[śs]) .+ś(?:aḥ|o) .{2,}dhā
    caiva cāpi tathaiva naiva haiva hy tv apy vāva {preverb}
  direct_form: >-
    ^(?:|e|ai|hai|vai|cai)ta[tdcnj]$ ^ya[tdcnj]$ ^[ie]da[mṃ]$ ^ki[mṃ]$ .ā[nṇ][iy]$ ..[īū][nṇ][iy]$ ṃ[sṣ][iy]$ ..a[mṃṅñ]$
  copula: ^(?:bhav(?:an?t[iy]|e[td])|syā[tdn]|as[iy]|ast[iuyv]|āsī[tdn]|abhava[tdn]|syu[ḥr])$ ..yan?te$
  verb: ..[aāoe]n?t[iyeuv]$ ..[ae][td]$ ..tvā$ ..[āo]m[iy]$ ..(?:sva|hi|anta|ata|u[ḥr]|yā[td]|āya|[^s]ya|mahe|ī[td]|āca)$ ^(?:āha|veda)$
  object: ..[iīuū][mṃ]$ ..ā[nṃ]$ ^(?:t|et|en|im)[aā][mṃ]$ ^(?:tvā|mā[mṃ])$
  syllable: '[ḥṃ]?{consonant}*+{vowel}++'

partial_labels:
  # A word has one case, or is one form of a verb.
  - classes: [
      nominative, accusative, instrumental, dative, ablative, genitive, locative, vocative,
      present_indicative, imperfect, aorist, perfect, perfect_periphrastic, future,
      subjunctive, injunctive, optative, imperative, precative, gerund, infinitive]
    rules:
      - {pattern: '^{indeclinable}$', allows: [none]}
      # Enclitic pronouns
      - {pattern: '^(?:n|v)(?:aḥ|o|a[śs])$', allows: [accusative, genitive, dative]}
      - {pattern: '^te$', near: [{pattern: '..(?:nt[aeiuy]|u[ḥrs]|ire|an)$', offsets: [1, 4]}], allows: [nominative, genitive]}
      - {pattern: '^te$', allows: [genitive, nominative, dative]}
      # Verbs
      - {pattern: '^{preverb}+.+y{end:a}', allows: [gerund, none]}
      - {pattern: '..(?:[aāoe]n?t|[āo]m)īt[iy]$|..(?:[aāo]n?t|[āo]m)[iy]$|.(?:mahe|dhve)$', allows: [present_indicative, none]}
      - {pattern: '..(?:an?t|[uī]t)e$', allows: [present_indicative, locative, dative]}
      - {pattern: '..(?:sv|n?t)(?:eti|ety)$|..(?:sva|n?tu|n?tv)$', allows: [imperative, none]}
      - {pattern: '^[a''].+(?:a[td]|ann?|aṃs|anta|ata|ī[td]|o[td])$', allows: [imperfect, nominative, aorist]}
      # A form that is both subject and object is more often the object if a verb other than the copula is near.
      - {pattern: '{direct_form}', near: [{pattern: '{copula}', offsets: [1, 1]}], allows: [nominative, accusative]}
      - {pattern: '{direct_form}', near: [{pattern: '^(?:vai|vāva|hi)$', offsets: [-1, 1]}], allows: [nominative, accusative]}
      - {pattern: '{direct_form}', near: [{pattern: '{verb}', offsets: [-1, 3]}], allows: [accusative, nominative]}
      - {pattern: '{direct_form}', near: [{pattern: '{object}', offsets: [-1, 1]}], allows: [accusative, nominative]}
      - {pattern: '{direct_form}', allows: [nominative, accusative]}
      # Other nouns
      - {pattern: '.{end:bhyaḥ}', allows: [dative, ablative]}
      - {pattern: '.{end:bhyām}', allows: [instrumental, dative]}
      - {pattern: '..(?:a[yv]|as)e$', allows: [dative, locative]}
      - {pattern: '..(?:as|[iu]ṣ|a[nṇ]){end:aḥ}', allows: [genitive, nominative, accusative]}
      - {pattern: '.{end:ām}', allows: [accusative, genitive]}
      - {pattern: '.{end:āḥ}', allows: [nominative, accusative]}
      - {pattern: '.{end:eḥ oḥ}', allows: [genitive, ablative]}
      - {pattern: '.{end:aḥ}', allows: [nominative, accusative, genitive]}
      - {pattern: '.{end:iḥ īḥ uḥ ūḥ}', allows: [nominative, accusative]}
      - {pattern: '.{end:au}', allows: [nominative, accusative, locative]}
      - {pattern: '.{end:āt}', allows: [none, ablative]}
      - {pattern: '.ā[nṃ]n?$', allows: [nominative, accusative]}
      - {pattern: '..mann?$', allows: [locative, vocative]}
      - {pattern: '..ann?$', allows: [nominative, none]}
      - {pattern: '..(?:[^aā]y|[aā]s|[ua]n|[ua]ṇ)ā$', allows: [instrumental, nominative]}
      - {pattern: '..ā$', allows: [nominative, instrumental]}
      - {pattern: '..ī$', allows: [nominative]}
      - {pattern: '..e$', allows: [locative, none, dative]}
      - {pattern: '..[iuyv]$', allows: [none, nominative, accusative, locative, present_indicative, imperative]}
      - {pattern: '..a$', allows: [none, nominative, vocative, imperative, accusative, perfect]}
      - {pattern: '.[tdkgṭḍrnṅb]$', allows: [nominative, accusative, none]}

  # The longer a nominal form is, the likelier it is a compound.
  - classes: [compound]
    rules:
      - {pattern: '(?:[aāoe]n?t[iyeu]|e[td]|tvā|mah[ei]|māsa)$', allows: [none]}
      - {pattern: '^{syllable}{7}', allows: [compound, none]}
      - {pattern: '^{syllable}{5}', allows: [none, compound]}
  - classes: [long_compound]
    rules:
      - {pattern: '^{syllable}{7}', allows: [none, long_compound]}
