# The longer works of the DCS that can be dated. Dates, periods and genres are model-labelled from general knowledge:
# approximate, and often disputed. To change them, edit a copy of this file and pass it as corpus=.
version: 1
name: Digital Corpus of Sanskrit
credit: >-
  Texts and annotation: the Digital Corpus of Sanskrit, by Oliver Hellwig, CC BY 4.0. It has only parts of many works.
  Dates, periods and genres are model-labelled and approximate.
texts:
  - {id: rigveda, file: "dcs:Ṛgveda", title: Ṛgveda, period: Early Vedic, genre: verse, earliest: -1500, latest: -1200}
  - {id: atharvaveda_paippalada, file: "dcs:Atharvaveda (Paippalāda)", title: Atharvaveda (Paippalāda), period: Early Vedic, genre: verse, earliest: -1200, latest: -1000}
  - {id: atharvaveda_saunaka, file: "dcs:Atharvaveda (Śaunaka)", title: Atharvaveda (Śaunaka), period: Early Vedic, genre: verse, earliest: -1200, latest: -1000}
  - {id: maitrayani_samhita, file: "dcs:Maitrāyaṇīsaṃhitā", title: Maitrāyaṇīsaṃhitā, period: Early Vedic, genre: mixed, earliest: -1100, latest: -800}
  - {id: kathaka_samhita, file: "dcs:Kāṭhakasaṃhitā", title: Kāṭhakasaṃhitā, period: Early Vedic, genre: mixed, earliest: -1100, latest: -800}
  - {id: taittiriya_samhita, file: "dcs:Taittirīyasaṃhitā", title: Taittirīyasaṃhitā, period: Early Vedic, genre: mixed, earliest: -1000, latest: -800}
  - {id: vajasaneyi_samhita, file: "dcs:Vājasaneyisaṃhitā (Mādhyandina)", title: Vājasaneyisaṃhitā (Mādhyandina), period: Early Vedic, genre: mixed, earliest: -1000, latest: -700}
  - {id: aitareya_brahmana, file: "dcs:Aitareyabrāhmaṇa", title: Aitareyabrāhmaṇa, period: Late Vedic, genre: prose, earliest: -900, latest: -700}
  - {id: taittiriya_brahmana, file: "dcs:Taittirīyabrāhmaṇa", title: Taittirīyabrāhmaṇa, period: Late Vedic, genre: prose, earliest: -900, latest: -700}
  - {id: pancavimsa_brahmana, file: "dcs:Pañcaviṃśabrāhmaṇa", title: Pañcaviṃśabrāhmaṇa, period: Late Vedic, genre: prose, earliest: -900, latest: -700}
  - {id: kausitaki_brahmana, file: "dcs:Kauṣītakibrāhmaṇa", title: Kauṣītakibrāhmaṇa, period: Late Vedic, genre: prose, earliest: -800, latest: -600}
  - {id: satapatha_brahmana, file: "dcs:Śatapathabrāhmaṇa", title: Śatapathabrāhmaṇa, period: Late Vedic, genre: prose, earliest: -800, latest: -600}
  - {id: jaiminiya_upanisad_brahmana, file: "dcs:Jaiminīya-Upaniṣad-Brāhmaṇa", title: Jaiminīya-Upaniṣad-Brāhmaṇa, period: Late Vedic, genre: prose, earliest: -750, latest: -550}
  - {id: aitareya_aranyaka, file: "dcs:Aitareya-Āraṇyaka", title: Aitareya-Āraṇyaka, period: Late Vedic, genre: prose, earliest: -750, latest: -500}
  - {id: sankhayana_aranyaka, file: "dcs:Śāṅkhāyanāraṇyaka", title: Śāṅkhāyanāraṇyaka, period: Late Vedic, genre: prose, earliest: -700, latest: -400}
  - {id: gopatha_brahmana, file: "dcs:Gopathabrāhmaṇa", title: Gopathabrāhmaṇa, period: Late Vedic, genre: prose, earliest: -600, latest: -400}
  - {id: brhadaranyaka_upanisad, file: "dcs:Bṛhadāraṇyakopaniṣad", title: Bṛhadāraṇyakopaniṣad, period: Latest Vedic, genre: prose, earliest: -700, latest: -600}
  - {id: chandogya_upanisad, file: "dcs:Chāndogyopaniṣad", title: Chāndogyopaniṣad, period: Latest Vedic, genre: prose, earliest: -700, latest: -600}
  - {id: taittiriya_upanisad, file: "dcs:Taittirīyopaniṣad", title: Taittirīyopaniṣad, period: Latest Vedic, genre: prose, earliest: -600, latest: -500}
  - {id: aitareya_upanisad, file: "dcs:Aitareyopaniṣad", title: Aitareyopaniṣad, period: Latest Vedic, genre: prose, earliest: -600, latest: -500}
  - {id: svetasvatara_upanisad, file: "dcs:Śvetāśvataropaniṣad", title: Śvetāśvataropaniṣad, period: Latest Vedic, genre: verse, earliest: -400, latest: -100}
  - {id: baudhayana_srautasutra, file: "dcs:Baudhāyanaśrautasūtra", title: Baudhāyanaśrautasūtra, period: Sūtra, genre: prose, earliest: -600, latest: -400}
  - {id: sankhayana_srautasutra, file: "dcs:Śāṅkhāyanaśrautasūtra", title: Śāṅkhāyanaśrautasūtra, period: Sūtra, genre: prose, earliest: -500, latest: -300}
  - {id: bharadvaja_srautasutra, file: "dcs:Bhāradvājaśrautasūtra", title: Bhāradvājaśrautasūtra, period: Sūtra, genre: prose, earliest: -500, latest: -300}
  - {id: apastamba_srautasutra, file: "dcs:Āpastambaśrautasūtra", title: Āpastambaśrautasūtra, period: Sūtra, genre: prose, earliest: -450, latest: -250}
  - {id: kausika_sutra, file: "dcs:Kauśikasūtra", title: Kauśikasūtra, period: Sūtra, genre: prose, earliest: -500, latest: -200}
  - {id: katyayana_srautasutra, file: "dcs:Kātyāyanaśrautasūtra", title: Kātyāyanaśrautasūtra, period: Sūtra, genre: prose, earliest: -400, latest: -200}
  - {id: apastamba_dharmasutra, file: "dcs:Āpastambadharmasūtra", title: Āpastambadharmasūtra, period: Sūtra, genre: prose, earliest: -400, latest: -200}
  - {id: baudhayana_dharmasutra, file: "dcs:Baudhāyanadharmasūtra", title: Baudhāyanadharmasūtra, period: Sūtra, genre: mixed, earliest: -300, latest: -100}
  - {id: vasistha_dharmasutra, file: "dcs:Vasiṣṭhadharmasūtra", title: Vasiṣṭhadharmasūtra, period: Sūtra, genre: mixed, earliest: -200, latest: 100}
  - {id: ramayana, file: "dcs:Rāmāyaṇa", title: Rāmāyaṇa, period: Classical, genre: verse, earliest: -400, latest: 300}
  - {id: mahabharata, file: "dcs:Mahābhārata", title: Mahābhārata, period: Classical, genre: verse, earliest: -400, latest: 400}
  - {id: arthasastra, file: "dcs:Arthaśāstra", title: Arthaśāstra, period: Classical, genre: prose, earliest: -100, latest: 300}
  - {id: manusmrti, file: "dcs:Manusmṛti", title: Manusmṛti, period: Classical, genre: verse, earliest: -100, latest: 300}
  - {id: caraka_samhita, file: "dcs:Carakasaṃhitā", title: Carakasaṃhitā, period: Classical, genre: mixed, earliest: -100, latest: 400}
  - {id: saundarananda, file: "dcs:Saundarānanda", title: Saundarānanda, period: Classical, genre: verse, earliest: 50, latest: 150}
  - {id: astasahasrika, file: "dcs:Aṣṭasāhasrikā", title: Aṣṭasāhasrikā, period: Classical, genre: prose, earliest: 0, latest: 400}
  - {id: susruta_samhita, file: "dcs:Suśrutasaṃhitā", title: Suśrutasaṃhitā, period: Classical, genre: mixed, earliest: 0, latest: 500}
  - {id: avadanasataka, file: "dcs:Avadānaśataka", title: Avadānaśataka, period: Classical, genre: prose, earliest: 100, latest: 400}
  - {id: divyavadana, file: "dcs:Divyāvadāna", title: Divyāvadāna, period: Classical, genre: prose, earliest: 200, latest: 500}
  - {id: kamasutra, file: "dcs:Kāmasūtra", title: Kāmasūtra, period: Classical, genre: prose, earliest: 200, latest: 400}
  - {id: yajnavalkya_smrti, file: "dcs:Yājñavalkyasmṛti", title: Yājñavalkyasmṛti, period: Classical, genre: verse, earliest: 300, latest: 500}
  - {id: mimamsa_sutra_bhasya, file: "dcs:Mīmāṃsāsūtrabhāṣya", title: Mīmāṃsāsūtrabhāṣya, period: Classical, genre: prose, earliest: 300, latest: 500}
  - {id: kumarasambhava, file: "dcs:Kumārasaṃbhava", title: Kumārasaṃbhava, period: Classical, genre: verse, earliest: 380, latest: 470}
  - {id: visnu_purana, file: "dcs:Viṣṇupurāṇa", title: Viṣṇupurāṇa, period: Classical, genre: verse, earliest: 300, latest: 600}
  - {id: narada_smrti, file: "dcs:Nāradasmṛti", title: Nāradasmṛti, period: Classical, genre: verse, earliest: 400, latest: 600}
  - {id: pancartha_bhasya, file: "dcs:Pañcārthabhāṣya", title: Pañcārthabhāṣya, period: Classical, genre: prose, earliest: 400, latest: 600}
  - {id: kiratarjuniya, file: "dcs:Kirātārjunīya", title: Kirātārjunīya, period: Classical, genre: verse, earliest: 500, latest: 600}
  - {id: matsya_purana, file: "dcs:Matsyapurāṇa", title: Matsyapurāṇa, period: Classical, genre: verse, earliest: 300, latest: 1000}
  - {id: astangahrdaya, file: "dcs:Aṣṭāṅgahṛdayasaṃhitā", title: Aṣṭāṅgahṛdayasaṃhitā, period: Classical, genre: verse, earliest: 550, latest: 650}
  - {id: harsacarita, file: "dcs:Harṣacarita", title: Harṣacarita, period: Classical, genre: prose, earliest: 620, latest: 650}
  - {id: dasakumaracarita, file: "dcs:Daśakumāracarita", title: Daśakumāracarita, period: Classical, genre: prose, earliest: 650, latest: 750}
  - {id: kurma_purana, file: "dcs:Kūrmapurāṇa", title: Kūrmapurāṇa, period: Classical, genre: verse, earliest: 550, latest: 900}
  - {id: bodhicaryavatara, file: "dcs:Bodhicaryāvatāra", title: Bodhicaryāvatāra, period: Classical, genre: verse, earliest: 690, latest: 760}
  - {id: linga_purana, file: "dcs:Liṅgapurāṇa", title: Liṅgapurāṇa, period: Classical, genre: verse, earliest: 600, latest: 1000}
  - {id: bhagavata_purana, file: "dcs:Bhāgavatapurāṇa", title: Bhāgavatapurāṇa, period: Classical, genre: verse, earliest: 700, latest: 1000}
  - {id: tantraloka, file: "dcs:Tantrāloka", title: Tantrāloka, period: Medieval, genre: verse, earliest: 975, latest: 1025}
  - {id: bharatamanjari, file: "dcs:Bhāratamañjarī", title: Bhāratamañjarī, period: Medieval, genre: verse, earliest: 1030, latest: 1060}
  - {id: kathasaritsagara, file: "dcs:Kathāsaritsāgara", title: Kathāsaritsāgara, period: Medieval, genre: verse, earliest: 1060, latest: 1085}
  - {id: ayurvedadipika, file: "dcs:Āyurvedadīpikā", title: Āyurvedadīpikā, period: Medieval, genre: prose, earliest: 1050, latest: 1100}
  - {id: rasarnava, file: "dcs:Rasārṇava", title: Rasārṇava, period: Medieval, genre: verse, earliest: 1000, latest: 1250}
  - {id: aryasaptasati, file: "dcs:Āryāsaptaśatī", title: Āryāsaptaśatī, period: Medieval, genre: verse, earliest: 1175, latest: 1225}
  - {id: rasaratnasamuccaya, file: "dcs:Rasaratnasamuccaya", title: Rasaratnasamuccaya, period: Medieval, genre: verse, earliest: 1250, latest: 1500}
  - {id: rajanighantu, file: "dcs:Rājanighaṇṭu", title: Rājanighaṇṭu, period: Medieval, genre: verse, earliest: 1375, latest: 1700}
  - {id: haribhaktivilasa, file: "dcs:Haribhaktivilāsa", title: Haribhaktivilāsa, period: Medieval, genre: verse, earliest: 1530, latest: 1545}
  - {id: bhavaprakasa, file: "dcs:Bhāvaprakāśa", title: Bhāvaprakāśa, period: Medieval, genre: verse, earliest: 1550, latest: 1600}
