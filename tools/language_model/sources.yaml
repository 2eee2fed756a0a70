# The training text of the language model, beside the train split of the DCS and the files in model_composed/.
# GRETIL files are named as in github.com/sanskrit-texts/gretil-corpus at 5c83e6e1 (CC BY-NC-SA 4.0).

# Kinds of Sanskrit of which the DCS has little: Buddhist prose and verse, dhāraṇīs, tantras and scholastic prose.
dharanis:
  - sa_mahApratisarAmahAvidyArAjJI.xml
  - sa_mahAzItavatI-vidyArAjJI.xml
  - sa_mahAdaNDadhAraNIzItavatI.xml
  - sa_amoghapAzahRdayasUtra-alt.xml
  - sa_vasudhArAdhAraNI.xml
  - sa_sitAtapatrA.xml
  - sa_mekhalAdhAraNI.xml
  - sa_sarvajJatAkAradhAraNI.xml
sanskrit:
  - sa_kAzyapaparivartasUtra-alt.xml
  - sa_ajitasenavyAkaraNa.xml
  - sa_udAnavarga.xml
  - sa_cIvaravastu.xml
  - sa_uDDAmarezvaratantra.xml
  - sa_nityakarmapUjAvidhi.xml
  - sa_ratnakIrti-vAdarahasya.xml
  - sa_mAgha-zizupAlavadha.xml
  - sa_nAgeza-paribhASenduzekhara.xml
  - sa_bhAskara-lIlAvatI.xml

# For each file, a regex that selects its passages in that language.
foreign:
  prakrit:
    ayarangu.htm: '.+'
    hadhut_u.htm: '.+'
    uttaraju.htm: '.+'
  dramatic prakrit:
    sa_bhaTTanArAyaNa-veNIsaMhAra.xml: '(?<=\{Pkt_\d+\}).+'
  old hindi:
    bardhkcu.htm: '.+'
    tulkav_u.htm: '.+'
    tulrcm2u.htm: '.+'
    kutmir_u.htm: '.+'
  old javanese:
    slokant_u.htm: '(?<=\[Slo_\d+j\]).+'
    vratisasana_u.htm: '(?<=\[VS_\d+j[^\]]*\]).+'

# The gettext catalogues of GTK and GLib (LGPL) give modern Hindi, Marathi, Nepali, German, French and English.
catalogues: [gtk30, gtk30-properties, glib20]
