package io.mayhap.internal.keys;

/**
 * The table behind {@link Unicode16}. It is a constant because a resource is fetched by its jar's
 * path, which may be gone when a server meets its first non-ASCII key.
 */
final class Unicode16Data {
  static final String TABLE =
      """
      # Properties of Unicode 16.0, derived from the Unicode Character Database.
      # Copyright 1991-2024 Unicode, Inc., under the Unicode License v3: https://www.unicode.org/license.txt
      # This table is part of format version 1 and never changes. Numbers are hexadecimal.
      #   unassigned FIRST LAST   general category Cn
      #   changes FIRST LAST      NFC_Quick_Check is No or Maybe
      #   cased FIRST LAST        the NFC of the folding of the NFD differs from the character
      #   class FIRST LAST N      the combining class of the first character of the NFD
      #   fold CODE TO...         full case folding, without the Turkic rules
      #   recent FIRST LAST       assigned after Unicode 15.0, which is what Java 21 knows
      #   pair CODE FIRST SECOND  the canonical decomposition of a recent character
      unassigned 378 379
      unassigned 380 383
      unassigned 38B 38B
      unassigned 38D 38D
      unassigned 3A2 3A2
      unassigned 530 530
      unassigned 557 558
      unassigned 58B 58C
      unassigned 590 590
      unassigned 5C8 5CF
      unassigned 5EB 5EE
      unassigned 5F5 5FF
      unassigned 70E 70E
      unassigned 74B 74C
      unassigned 7B2 7BF
      unassigned 7FB 7FC
      unassigned 82E 82F
      unassigned 83F 83F
      unassigned 85C 85D
      unassigned 85F 85F
      unassigned 86B 86F
      unassigned 88F 88F
      unassigned 892 896
      unassigned 984 984
      unassigned 98D 98E
      unassigned 991 992
      unassigned 9A9 9A9
      unassigned 9B1 9B1
      unassigned 9B3 9B5
      unassigned 9BA 9BB
      unassigned 9C5 9C6
      unassigned 9C9 9CA
      unassigned 9CF 9D6
      unassigned 9D8 9DB
      unassigned 9DE 9DE
      unassigned 9E4 9E5
      unassigned 9FF A00
      unassigned A04 A04
      unassigned A0B A0E
      unassigned A11 A12
      unassigned A29 A29
      unassigned A31 A31
      unassigned A34 A34
      unassigned A37 A37
      unassigned A3A A3B
      unassigned A3D A3D
      unassigned A43 A46
      unassigned A49 A4A
      unassigned A4E A50
      unassigned A52 A58
      unassigned A5D A5D
      unassigned A5F A65
      unassigned A77 A80
      unassigned A84 A84
      unassigned A8E A8E
      unassigned A92 A92
      unassigned AA9 AA9
      unassigned AB1 AB1
      unassigned AB4 AB4
      unassigned ABA ABB
      unassigned AC6 AC6
      unassigned ACA ACA
      unassigned ACE ACF
      unassigned AD1 ADF
      unassigned AE4 AE5
      unassigned AF2 AF8
      unassigned B00 B00
      unassigned B04 B04
      unassigned B0D B0E
      unassigned B11 B12
      unassigned B29 B29
      unassigned B31 B31
      unassigned B34 B34
      unassigned B3A B3B
      unassigned B45 B46
      unassigned B49 B4A
      unassigned B4E B54
      unassigned B58 B5B
      unassigned B5E B5E
      unassigned B64 B65
      unassigned B78 B81
      unassigned B84 B84
      unassigned B8B B8D
      unassigned B91 B91
      unassigned B96 B98
      unassigned B9B B9B
      unassigned B9D B9D
      unassigned BA0 BA2
      unassigned BA5 BA7
      unassigned BAB BAD
      unassigned BBA BBD
      unassigned BC3 BC5
      unassigned BC9 BC9
      unassigned BCE BCF
      unassigned BD1 BD6
      unassigned BD8 BE5
      unassigned BFB BFF
      unassigned C0D C0D
      unassigned C11 C11
      unassigned C29 C29
      unassigned C3A C3B
      unassigned C45 C45
      unassigned C49 C49
      unassigned C4E C54
      unassigned C57 C57
      unassigned C5B C5C
      unassigned C5E C5F
      unassigned C64 C65
      unassigned C70 C76
      unassigned C8D C8D
      unassigned C91 C91
      unassigned CA9 CA9
      unassigned CB4 CB4
      unassigned CBA CBB
      unassigned CC5 CC5
      unassigned CC9 CC9
      unassigned CCE CD4
      unassigned CD7 CDC
      unassigned CDF CDF
      unassigned CE4 CE5
      unassigned CF0 CF0
      unassigned CF4 CFF
      unassigned D0D D0D
      unassigned D11 D11
      unassigned D45 D45
      unassigned D49 D49
      unassigned D50 D53
      unassigned D64 D65
      unassigned D80 D80
      unassigned D84 D84
      unassigned D97 D99
      unassigned DB2 DB2
      unassigned DBC DBC
      unassigned DBE DBF
      unassigned DC7 DC9
      unassigned DCB DCE
      unassigned DD5 DD5
      unassigned DD7 DD7
      unassigned DE0 DE5
      unassigned DF0 DF1
      unassigned DF5 E00
      unassigned E3B E3E
      unassigned E5C E80
      unassigned E83 E83
      unassigned E85 E85
      unassigned E8B E8B
      unassigned EA4 EA4
      unassigned EA6 EA6
      unassigned EBE EBF
      unassigned EC5 EC5
      unassigned EC7 EC7
      unassigned ECF ECF
      unassigned EDA EDB
      unassigned EE0 EFF
      unassigned F48 F48
      unassigned F6D F70
      unassigned F98 F98
      unassigned FBD FBD
      unassigned FCD FCD
      unassigned FDB FFF
      unassigned 10C6 10C6
      unassigned 10C8 10CC
      unassigned 10CE 10CF
      unassigned 1249 1249
      unassigned 124E 124F
      unassigned 1257 1257
      unassigned 1259 1259
      unassigned 125E 125F
      unassigned 1289 1289
      unassigned 128E 128F
      unassigned 12B1 12B1
      unassigned 12B6 12B7
      unassigned 12BF 12BF
      unassigned 12C1 12C1
      unassigned 12C6 12C7
      unassigned 12D7 12D7
      unassigned 1311 1311
      unassigned 1316 1317
      unassigned 135B 135C
      unassigned 137D 137F
      unassigned 139A 139F
      unassigned 13F6 13F7
      unassigned 13FE 13FF
      unassigned 169D 169F
      unassigned 16F9 16FF
      unassigned 1716 171E
      unassigned 1737 173F
      unassigned 1754 175F
      unassigned 176D 176D
      unassigned 1771 1771
      unassigned 1774 177F
      unassigned 17DE 17DF
      unassigned 17EA 17EF
      unassigned 17FA 17FF
      unassigned 181A 181F
      unassigned 1879 187F
      unassigned 18AB 18AF
      unassigned 18F6 18FF
      unassigned 191F 191F
      unassigned 192C 192F
      unassigned 193C 193F
      unassigned 1941 1943
      unassigned 196E 196F
      unassigned 1975 197F
      unassigned 19AC 19AF
      unassigned 19CA 19CF
      unassigned 19DB 19DD
      unassigned 1A1C 1A1D
      unassigned 1A5F 1A5F
      unassigned 1A7D 1A7E
      unassigned 1A8A 1A8F
      unassigned 1A9A 1A9F
      unassigned 1AAE 1AAF
      unassigned 1ACF 1AFF
      unassigned 1B4D 1B4D
      unassigned 1BF4 1BFB
      unassigned 1C38 1C3A
      unassigned 1C4A 1C4C
      unassigned 1C8B 1C8F
      unassigned 1CBB 1CBC
      unassigned 1CC8 1CCF
      unassigned 1CFB 1CFF
      unassigned 1F16 1F17
      unassigned 1F1E 1F1F
      unassigned 1F46 1F47
      unassigned 1F4E 1F4F
      unassigned 1F58 1F58
      unassigned 1F5A 1F5A
      unassigned 1F5C 1F5C
      unassigned 1F5E 1F5E
      unassigned 1F7E 1F7F
      unassigned 1FB5 1FB5
      unassigned 1FC5 1FC5
      unassigned 1FD4 1FD5
      unassigned 1FDC 1FDC
      unassigned 1FF0 1FF1
      unassigned 1FF5 1FF5
      unassigned 1FFF 1FFF
      unassigned 2065 2065
      unassigned 2072 2073
      unassigned 208F 208F
      unassigned 209D 209F
      unassigned 20C1 20CF
      unassigned 20F1 20FF
      unassigned 218C 218F
      unassigned 242A 243F
      unassigned 244B 245F
      unassigned 2B74 2B75
      unassigned 2B96 2B96
      unassigned 2CF4 2CF8
      unassigned 2D26 2D26
      unassigned 2D28 2D2C
      unassigned 2D2E 2D2F
      unassigned 2D68 2D6E
      unassigned 2D71 2D7E
      unassigned 2D97 2D9F
      unassigned 2DA7 2DA7
      unassigned 2DAF 2DAF
      unassigned 2DB7 2DB7
      unassigned 2DBF 2DBF
      unassigned 2DC7 2DC7
      unassigned 2DCF 2DCF
      unassigned 2DD7 2DD7
      unassigned 2DDF 2DDF
      unassigned 2E5E 2E7F
      unassigned 2E9A 2E9A
      unassigned 2EF4 2EFF
      unassigned 2FD6 2FEF
      unassigned 3040 3040
      unassigned 3097 3098
      unassigned 3100 3104
      unassigned 3130 3130
      unassigned 318F 318F
      unassigned 31E6 31EE
      unassigned 321F 321F
      unassigned A48D A48F
      unassigned A4C7 A4CF
      unassigned A62C A63F
      unassigned A6F8 A6FF
      unassigned A7CE A7CF
      unassigned A7D2 A7D2
      unassigned A7D4 A7D4
      unassigned A7DD A7F1
      unassigned A82D A82F
      unassigned A83A A83F
      unassigned A878 A87F
      unassigned A8C6 A8CD
      unassigned A8DA A8DF
      unassigned A954 A95E
      unassigned A97D A97F
      unassigned A9CE A9CE
      unassigned A9DA A9DD
      unassigned A9FF A9FF
      unassigned AA37 AA3F
      unassigned AA4E AA4F
      unassigned AA5A AA5B
      unassigned AAC3 AADA
      unassigned AAF7 AB00
      unassigned AB07 AB08
      unassigned AB0F AB10
      unassigned AB17 AB1F
      unassigned AB27 AB27
      unassigned AB2F AB2F
      unassigned AB6C AB6F
      unassigned ABEE ABEF
      unassigned ABFA ABFF
      unassigned D7A4 D7AF
      unassigned D7C7 D7CA
      unassigned D7FC D7FF
      unassigned FA6E FA6F
      unassigned FADA FAFF
      unassigned FB07 FB12
      unassigned FB18 FB1C
      unassigned FB37 FB37
      unassigned FB3D FB3D
      unassigned FB3F FB3F
      unassigned FB42 FB42
      unassigned FB45 FB45
      unassigned FBC3 FBD2
      unassigned FD90 FD91
      unassigned FDC8 FDCE
      unassigned FDD0 FDEF
      unassigned FE1A FE1F
      unassigned FE53 FE53
      unassigned FE67 FE67
      unassigned FE6C FE6F
      unassigned FE75 FE75
      unassigned FEFD FEFE
      unassigned FF00 FF00
      unassigned FFBF FFC1
      unassigned FFC8 FFC9
      unassigned FFD0 FFD1
      unassigned FFD8 FFD9
      unassigned FFDD FFDF
      unassigned FFE7 FFE7
      unassigned FFEF FFF8
      unassigned FFFE FFFF
      unassigned 1000C 1000C
      unassigned 10027 10027
      unassigned 1003B 1003B
      unassigned 1003E 1003E
      unassigned 1004E 1004F
      unassigned 1005E 1007F
      unassigned 100FB 100FF
      unassigned 10103 10106
      unassigned 10134 10136
      unassigned 1018F 1018F
      unassigned 1019D 1019F
      unassigned 101A1 101CF
      unassigned 101FE 1027F
      unassigned 1029D 1029F
      unassigned 102D1 102DF
      unassigned 102FC 102FF
      unassigned 10324 1032C
      unassigned 1034B 1034F
      unassigned 1037B 1037F
      unassigned 1039E 1039E
      unassigned 103C4 103C7
      unassigned 103D6 103FF
      unassigned 1049E 1049F
      unassigned 104AA 104AF
      unassigned 104D4 104D7
      unassigned 104FC 104FF
      unassigned 10528 1052F
      unassigned 10564 1056E
      unassigned 1057B 1057B
      unassigned 1058B 1058B
      unassigned 10593 10593
      unassigned 10596 10596
      unassigned 105A2 105A2
      unassigned 105B2 105B2
      unassigned 105BA 105BA
      unassigned 105BD 105BF
      unassigned 105F4 105FF
      unassigned 10737 1073F
      unassigned 10756 1075F
      unassigned 10768 1077F
      unassigned 10786 10786
      unassigned 107B1 107B1
      unassigned 107BB 107FF
      unassigned 10806 10807
      unassigned 10809 10809
      unassigned 10836 10836
      unassigned 10839 1083B
      unassigned 1083D 1083E
      unassigned 10856 10856
      unassigned 1089F 108A6
      unassigned 108B0 108DF
      unassigned 108F3 108F3
      unassigned 108F6 108FA
      unassigned 1091C 1091E
      unassigned 1093A 1093E
      unassigned 10940 1097F
      unassigned 109B8 109BB
      unassigned 109D0 109D1
      unassigned 10A04 10A04
      unassigned 10A07 10A0B
      unassigned 10A14 10A14
      unassigned 10A18 10A18
      unassigned 10A36 10A37
      unassigned 10A3B 10A3E
      unassigned 10A49 10A4F
      unassigned 10A59 10A5F
      unassigned 10AA0 10ABF
      unassigned 10AE7 10AEA
      unassigned 10AF7 10AFF
      unassigned 10B36 10B38
      unassigned 10B56 10B57
      unassigned 10B73 10B77
      unassigned 10B92 10B98
      unassigned 10B9D 10BA8
      unassigned 10BB0 10BFF
      unassigned 10C49 10C7F
      unassigned 10CB3 10CBF
      unassigned 10CF3 10CF9
      unassigned 10D28 10D2F
      unassigned 10D3A 10D3F
      unassigned 10D66 10D68
      unassigned 10D86 10D8D
      unassigned 10D90 10E5F
      unassigned 10E7F 10E7F
      unassigned 10EAA 10EAA
      unassigned 10EAE 10EAF
      unassigned 10EB2 10EC1
      unassigned 10EC5 10EFB
      unassigned 10F28 10F2F
      unassigned 10F5A 10F6F
      unassigned 10F8A 10FAF
      unassigned 10FCC 10FDF
      unassigned 10FF7 10FFF
      unassigned 1104E 11051
      unassigned 11076 1107E
      unassigned 110C3 110CC
      unassigned 110CE 110CF
      unassigned 110E9 110EF
      unassigned 110FA 110FF
      unassigned 11135 11135
      unassigned 11148 1114F
      unassigned 11177 1117F
      unassigned 111E0 111E0
      unassigned 111F5 111FF
      unassigned 11212 11212
      unassigned 11242 1127F
      unassigned 11287 11287
      unassigned 11289 11289
      unassigned 1128E 1128E
      unassigned 1129E 1129E
      unassigned 112AA 112AF
      unassigned 112EB 112EF
      unassigned 112FA 112FF
      unassigned 11304 11304
      unassigned 1130D 1130E
      unassigned 11311 11312
      unassigned 11329 11329
      unassigned 11331 11331
      unassigned 11334 11334
      unassigned 1133A 1133A
      unassigned 11345 11346
      unassigned 11349 1134A
      unassigned 1134E 1134F
      unassigned 11351 11356
      unassigned 11358 1135C
      unassigned 11364 11365
      unassigned 1136D 1136F
      unassigned 11375 1137F
      unassigned 1138A 1138A
      unassigned 1138C 1138D
      unassigned 1138F 1138F
      unassigned 113B6 113B6
      unassigned 113C1 113C1
      unassigned 113C3 113C4
      unassigned 113C6 113C6
      unassigned 113CB 113CB
      unassigned 113D6 113D6
      unassigned 113D9 113E0
      unassigned 113E3 113FF
      unassigned 1145C 1145C
      unassigned 11462 1147F
      unassigned 114C8 114CF
      unassigned 114DA 1157F
      unassigned 115B6 115B7
      unassigned 115DE 115FF
      unassigned 11645 1164F
      unassigned 1165A 1165F
      unassigned 1166D 1167F
      unassigned 116BA 116BF
      unassigned 116CA 116CF
      unassigned 116E4 116FF
      unassigned 1171B 1171C
      unassigned 1172C 1172F
      unassigned 11747 117FF
      unassigned 1183C 1189F
      unassigned 118F3 118FE
      unassigned 11907 11908
      unassigned 1190A 1190B
      unassigned 11914 11914
      unassigned 11917 11917
      unassigned 11936 11936
      unassigned 11939 1193A
      unassigned 11947 1194F
      unassigned 1195A 1199F
      unassigned 119A8 119A9
      unassigned 119D8 119D9
      unassigned 119E5 119FF
      unassigned 11A48 11A4F
      unassigned 11AA3 11AAF
      unassigned 11AF9 11AFF
      unassigned 11B0A 11BBF
      unassigned 11BE2 11BEF
      unassigned 11BFA 11BFF
      unassigned 11C09 11C09
      unassigned 11C37 11C37
      unassigned 11C46 11C4F
      unassigned 11C6D 11C6F
      unassigned 11C90 11C91
      unassigned 11CA8 11CA8
      unassigned 11CB7 11CFF
      unassigned 11D07 11D07
      unassigned 11D0A 11D0A
      unassigned 11D37 11D39
      unassigned 11D3B 11D3B
      unassigned 11D3E 11D3E
      unassigned 11D48 11D4F
      unassigned 11D5A 11D5F
      unassigned 11D66 11D66
      unassigned 11D69 11D69
      unassigned 11D8F 11D8F
      unassigned 11D92 11D92
      unassigned 11D99 11D9F
      unassigned 11DAA 11EDF
      unassigned 11EF9 11EFF
      unassigned 11F11 11F11
      unassigned 11F3B 11F3D
      unassigned 11F5B 11FAF
      unassigned 11FB1 11FBF
      unassigned 11FF2 11FFE
      unassigned 1239A 123FF
      unassigned 1246F 1246F
      unassigned 12475 1247F
      unassigned 12544 12F8F
      unassigned 12FF3 12FFF
      unassigned 13456 1345F
      unassigned 143FB 143FF
      unassigned 14647 160FF
      unassigned 1613A 167FF
      unassigned 16A39 16A3F
      unassigned 16A5F 16A5F
      unassigned 16A6A 16A6D
      unassigned 16ABF 16ABF
      unassigned 16ACA 16ACF
      unassigned 16AEE 16AEF
      unassigned 16AF6 16AFF
      unassigned 16B46 16B4F
      unassigned 16B5A 16B5A
      unassigned 16B62 16B62
      unassigned 16B78 16B7C
      unassigned 16B90 16D3F
      unassigned 16D7A 16E3F
      unassigned 16E9B 16EFF
      unassigned 16F4B 16F4E
      unassigned 16F88 16F8E
      unassigned 16FA0 16FDF
      unassigned 16FE5 16FEF
      unassigned 16FF2 16FFF
      unassigned 187F8 187FF
      unassigned 18CD6 18CFE
      unassigned 18D09 1AFEF
      unassigned 1AFF4 1AFF4
      unassigned 1AFFC 1AFFC
      unassigned 1AFFF 1AFFF
      unassigned 1B123 1B131
      unassigned 1B133 1B14F
      unassigned 1B153 1B154
      unassigned 1B156 1B163
      unassigned 1B168 1B16F
      unassigned 1B2FC 1BBFF
      unassigned 1BC6B 1BC6F
      unassigned 1BC7D 1BC7F
      unassigned 1BC89 1BC8F
      unassigned 1BC9A 1BC9B
      unassigned 1BCA4 1CBFF
      unassigned 1CCFA 1CCFF
      unassigned 1CEB4 1CEFF
      unassigned 1CF2E 1CF2F
      unassigned 1CF47 1CF4F
      unassigned 1CFC4 1CFFF
      unassigned 1D0F6 1D0FF
      unassigned 1D127 1D128
      unassigned 1D1EB 1D1FF
      unassigned 1D246 1D2BF
      unassigned 1D2D4 1D2DF
      unassigned 1D2F4 1D2FF
      unassigned 1D357 1D35F
      unassigned 1D379 1D3FF
      unassigned 1D455 1D455
      unassigned 1D49D 1D49D
      unassigned 1D4A0 1D4A1
      unassigned 1D4A3 1D4A4
      unassigned 1D4A7 1D4A8
      unassigned 1D4AD 1D4AD
      unassigned 1D4BA 1D4BA
      unassigned 1D4BC 1D4BC
      unassigned 1D4C4 1D4C4
      unassigned 1D506 1D506
      unassigned 1D50B 1D50C
      unassigned 1D515 1D515
      unassigned 1D51D 1D51D
      unassigned 1D53A 1D53A
      unassigned 1D53F 1D53F
      unassigned 1D545 1D545
      unassigned 1D547 1D549
      unassigned 1D551 1D551
      unassigned 1D6A6 1D6A7
      unassigned 1D7CC 1D7CD
      unassigned 1DA8C 1DA9A
      unassigned 1DAA0 1DAA0
      unassigned 1DAB0 1DEFF
      unassigned 1DF1F 1DF24
      unassigned 1DF2B 1DFFF
      unassigned 1E007 1E007
      unassigned 1E019 1E01A
      unassigned 1E022 1E022
      unassigned 1E025 1E025
      unassigned 1E02B 1E02F
      unassigned 1E06E 1E08E
      unassigned 1E090 1E0FF
      unassigned 1E12D 1E12F
      unassigned 1E13E 1E13F
      unassigned 1E14A 1E14D
      unassigned 1E150 1E28F
      unassigned 1E2AF 1E2BF
      unassigned 1E2FA 1E2FE
      unassigned 1E300 1E4CF
      unassigned 1E4FA 1E5CF
      unassigned 1E5FB 1E5FE
      unassigned 1E600 1E7DF
      unassigned 1E7E7 1E7E7
      unassigned 1E7EC 1E7EC
      unassigned 1E7EF 1E7EF
      unassigned 1E7FF 1E7FF
      unassigned 1E8C5 1E8C6
      unassigned 1E8D7 1E8FF
      unassigned 1E94C 1E94F
      unassigned 1E95A 1E95D
      unassigned 1E960 1EC70
      unassigned 1ECB5 1ED00
      unassigned 1ED3E 1EDFF
      unassigned 1EE04 1EE04
      unassigned 1EE20 1EE20
      unassigned 1EE23 1EE23
      unassigned 1EE25 1EE26
      unassigned 1EE28 1EE28
      unassigned 1EE33 1EE33
      unassigned 1EE38 1EE38
      unassigned 1EE3A 1EE3A
      unassigned 1EE3C 1EE41
      unassigned 1EE43 1EE46
      unassigned 1EE48 1EE48
      unassigned 1EE4A 1EE4A
      unassigned 1EE4C 1EE4C
      unassigned 1EE50 1EE50
      unassigned 1EE53 1EE53
      unassigned 1EE55 1EE56
      unassigned 1EE58 1EE58
      unassigned 1EE5A 1EE5A
      unassigned 1EE5C 1EE5C
      unassigned 1EE5E 1EE5E
      unassigned 1EE60 1EE60
      unassigned 1EE63 1EE63
      unassigned 1EE65 1EE66
      unassigned 1EE6B 1EE6B
      unassigned 1EE73 1EE73
      unassigned 1EE78 1EE78
      unassigned 1EE7D 1EE7D
      unassigned 1EE7F 1EE7F
      unassigned 1EE8A 1EE8A
      unassigned 1EE9C 1EEA0
      unassigned 1EEA4 1EEA4
      unassigned 1EEAA 1EEAA
      unassigned 1EEBC 1EEEF
      unassigned 1EEF2 1EFFF
      unassigned 1F02C 1F02F
      unassigned 1F094 1F09F
      unassigned 1F0AF 1F0B0
      unassigned 1F0C0 1F0C0
      unassigned 1F0D0 1F0D0
      unassigned 1F0F6 1F0FF
      unassigned 1F1AE 1F1E5
      unassigned 1F203 1F20F
      unassigned 1F23C 1F23F
      unassigned 1F249 1F24F
      unassigned 1F252 1F25F
      unassigned 1F266 1F2FF
      unassigned 1F6D8 1F6DB
      unassigned 1F6ED 1F6EF
      unassigned 1F6FD 1F6FF
      unassigned 1F777 1F77A
      unassigned 1F7DA 1F7DF
      unassigned 1F7EC 1F7EF
      unassigned 1F7F1 1F7FF
      unassigned 1F80C 1F80F
      unassigned 1F848 1F84F
      unassigned 1F85A 1F85F
      unassigned 1F888 1F88F
      unassigned 1F8AE 1F8AF
      unassigned 1F8BC 1F8BF
      unassigned 1F8C2 1F8FF
      unassigned 1FA54 1FA5F
      unassigned 1FA6E 1FA6F
      unassigned 1FA7D 1FA7F
      unassigned 1FA8A 1FA8E
      unassigned 1FAC7 1FACD
      unassigned 1FADD 1FADE
      unassigned 1FAEA 1FAEF
      unassigned 1FAF9 1FAFF
      unassigned 1FB93 1FB93
      unassigned 1FBFA 1FFFF
      unassigned 2A6E0 2A6FF
      unassigned 2B73A 2B73F
      unassigned 2B81E 2B81F
      unassigned 2CEA2 2CEAF
      unassigned 2EBE1 2EBEF
      unassigned 2EE5E 2F7FF
      unassigned 2FA1E 2FFFF
      unassigned 3134B 3134F
      unassigned 323B0 E0000
      unassigned E0002 E001F
      unassigned E0080 E00FF
      unassigned E01F0 EFFFF
      unassigned FFFFE FFFFF
      unassigned 10FFFE 10FFFF
      changes 300 304
      changes 306 30C
      changes 30F 30F
      changes 311 311
      changes 313 314
      changes 31B 31B
      changes 323 328
      changes 32D 32E
      changes 330 331
      changes 338 338
      changes 340 345
      changes 374 374
      changes 37E 37E
      changes 387 387
      changes 653 655
      changes 93C 93C
      changes 958 95F
      changes 9BE 9BE
      changes 9D7 9D7
      changes 9DC 9DD
      changes 9DF 9DF
      changes A33 A33
      changes A36 A36
      changes A59 A5B
      changes A5E A5E
      changes B3E B3E
      changes B56 B57
      changes B5C B5D
      changes BBE BBE
      changes BD7 BD7
      changes C56 C56
      changes CC2 CC2
      changes CD5 CD6
      changes D3E D3E
      changes D57 D57
      changes DCA DCA
      changes DCF DCF
      changes DDF DDF
      changes F43 F43
      changes F4D F4D
      changes F52 F52
      changes F57 F57
      changes F5C F5C
      changes F69 F69
      changes F73 F73
      changes F75 F76
      changes F78 F78
      changes F81 F81
      changes F93 F93
      changes F9D F9D
      changes FA2 FA2
      changes FA7 FA7
      changes FAC FAC
      changes FB9 FB9
      changes 102E 102E
      changes 1161 1175
      changes 11A8 11C2
      changes 1B35 1B35
      changes 1F71 1F71
      changes 1F73 1F73
      changes 1F75 1F75
      changes 1F77 1F77
      changes 1F79 1F79
      changes 1F7B 1F7B
      changes 1F7D 1F7D
      changes 1FBB 1FBB
      changes 1FBE 1FBE
      changes 1FC9 1FC9
      changes 1FCB 1FCB
      changes 1FD3 1FD3
      changes 1FDB 1FDB
      changes 1FE3 1FE3
      changes 1FEB 1FEB
      changes 1FEE 1FEF
      changes 1FF9 1FF9
      changes 1FFB 1FFB
      changes 1FFD 1FFD
      changes 2000 2001
      changes 2126 2126
      changes 212A 212B
      changes 2329 232A
      changes 2ADC 2ADC
      changes 3099 309A
      changes F900 FA0D
      changes FA10 FA10
      changes FA12 FA12
      changes FA15 FA1E
      changes FA20 FA20
      changes FA22 FA22
      changes FA25 FA26
      changes FA2A FA6D
      changes FA70 FAD9
      changes FB1D FB1D
      changes FB1F FB1F
      changes FB2A FB36
      changes FB38 FB3C
      changes FB3E FB3E
      changes FB40 FB41
      changes FB43 FB44
      changes FB46 FB4E
      changes 110BA 110BA
      changes 11127 11127
      changes 1133E 1133E
      changes 11357 11357
      changes 113B8 113B8
      changes 113BB 113BB
      changes 113C2 113C2
      changes 113C5 113C5
      changes 113C7 113C9
      changes 114B0 114B0
      changes 114BA 114BA
      changes 114BD 114BD
      changes 115AF 115AF
      changes 11930 11930
      changes 1611E 16129
      changes 16D67 16D68
      changes 1D15E 1D164
      changes 1D1BB 1D1C0
      changes 2F800 2FA1D
      cased 41 5A
      cased B5 B5
      cased C0 D6
      cased D8 DF
      cased 100 100
      cased 102 102
      cased 104 104
      cased 106 106
      cased 108 108
      cased 10A 10A
      cased 10C 10C
      cased 10E 10E
      cased 110 110
      cased 112 112
      cased 114 114
      cased 116 116
      cased 118 118
      cased 11A 11A
      cased 11C 11C
      cased 11E 11E
      cased 120 120
      cased 122 122
      cased 124 124
      cased 126 126
      cased 128 128
      cased 12A 12A
      cased 12C 12C
      cased 12E 12E
      cased 130 130
      cased 132 132
      cased 134 134
      cased 136 136
      cased 139 139
      cased 13B 13B
      cased 13D 13D
      cased 13F 13F
      cased 141 141
      cased 143 143
      cased 145 145
      cased 147 147
      cased 149 14A
      cased 14C 14C
      cased 14E 14E
      cased 150 150
      cased 152 152
      cased 154 154
      cased 156 156
      cased 158 158
      cased 15A 15A
      cased 15C 15C
      cased 15E 15E
      cased 160 160
      cased 162 162
      cased 164 164
      cased 166 166
      cased 168 168
      cased 16A 16A
      cased 16C 16C
      cased 16E 16E
      cased 170 170
      cased 172 172
      cased 174 174
      cased 176 176
      cased 178 179
      cased 17B 17B
      cased 17D 17D
      cased 17F 17F
      cased 181 182
      cased 184 184
      cased 186 187
      cased 189 18B
      cased 18E 191
      cased 193 194
      cased 196 198
      cased 19C 19D
      cased 19F 1A0
      cased 1A2 1A2
      cased 1A4 1A4
      cased 1A6 1A7
      cased 1A9 1A9
      cased 1AC 1AC
      cased 1AE 1AF
      cased 1B1 1B3
      cased 1B5 1B5
      cased 1B7 1B8
      cased 1BC 1BC
      cased 1C4 1C5
      cased 1C7 1C8
      cased 1CA 1CB
      cased 1CD 1CD
      cased 1CF 1CF
      cased 1D1 1D1
      cased 1D3 1D3
      cased 1D5 1D5
      cased 1D7 1D7
      cased 1D9 1D9
      cased 1DB 1DB
      cased 1DE 1DE
      cased 1E0 1E0
      cased 1E2 1E2
      cased 1E4 1E4
      cased 1E6 1E6
      cased 1E8 1E8
      cased 1EA 1EA
      cased 1EC 1EC
      cased 1EE 1EE
      cased 1F1 1F2
      cased 1F4 1F4
      cased 1F6 1F8
      cased 1FA 1FA
      cased 1FC 1FC
      cased 1FE 1FE
      cased 200 200
      cased 202 202
      cased 204 204
      cased 206 206
      cased 208 208
      cased 20A 20A
      cased 20C 20C
      cased 20E 20E
      cased 210 210
      cased 212 212
      cased 214 214
      cased 216 216
      cased 218 218
      cased 21A 21A
      cased 21C 21C
      cased 21E 21E
      cased 220 220
      cased 222 222
      cased 224 224
      cased 226 226
      cased 228 228
      cased 22A 22A
      cased 22C 22C
      cased 22E 22E
      cased 230 230
      cased 232 232
      cased 23A 23B
      cased 23D 23E
      cased 241 241
      cased 243 246
      cased 248 248
      cased 24A 24A
      cased 24C 24C
      cased 24E 24E
      cased 340 341
      cased 343 345
      cased 370 370
      cased 372 372
      cased 374 374
      cased 376 376
      cased 37E 37F
      cased 386 38A
      cased 38C 38C
      cased 38E 38F
      cased 391 3A1
      cased 3A3 3AB
      cased 3C2 3C2
      cased 3CF 3D1
      cased 3D5 3D6
      cased 3D8 3D8
      cased 3DA 3DA
      cased 3DC 3DC
      cased 3DE 3DE
      cased 3E0 3E0
      cased 3E2 3E2
      cased 3E4 3E4
      cased 3E6 3E6
      cased 3E8 3E8
      cased 3EA 3EA
      cased 3EC 3EC
      cased 3EE 3EE
      cased 3F0 3F1
      cased 3F4 3F5
      cased 3F7 3F7
      cased 3F9 3FA
      cased 3FD 42F
      cased 460 460
      cased 462 462
      cased 464 464
      cased 466 466
      cased 468 468
      cased 46A 46A
      cased 46C 46C
      cased 46E 46E
      cased 470 470
      cased 472 472
      cased 474 474
      cased 476 476
      cased 478 478
      cased 47A 47A
      cased 47C 47C
      cased 47E 47E
      cased 480 480
      cased 48A 48A
      cased 48C 48C
      cased 48E 48E
      cased 490 490
      cased 492 492
      cased 494 494
      cased 496 496
      cased 498 498
      cased 49A 49A
      cased 49C 49C
      cased 49E 49E
      cased 4A0 4A0
      cased 4A2 4A2
      cased 4A4 4A4
      cased 4A6 4A6
      cased 4A8 4A8
      cased 4AA 4AA
      cased 4AC 4AC
      cased 4AE 4AE
      cased 4B0 4B0
      cased 4B2 4B2
      cased 4B4 4B4
      cased 4B6 4B6
      cased 4B8 4B8
      cased 4BA 4BA
      cased 4BC 4BC
      cased 4BE 4BE
      cased 4C0 4C1
      cased 4C3 4C3
      cased 4C5 4C5
      cased 4C7 4C7
      cased 4C9 4C9
      cased 4CB 4CB
      cased 4CD 4CD
      cased 4D0 4D0
      cased 4D2 4D2
      cased 4D4 4D4
      cased 4D6 4D6
      cased 4D8 4D8
      cased 4DA 4DA
      cased 4DC 4DC
      cased 4DE 4DE
      cased 4E0 4E0
      cased 4E2 4E2
      cased 4E4 4E4
      cased 4E6 4E6
      cased 4E8 4E8
      cased 4EA 4EA
      cased 4EC 4EC
      cased 4EE 4EE
      cased 4F0 4F0
      cased 4F2 4F2
      cased 4F4 4F4
      cased 4F6 4F6
      cased 4F8 4F8
      cased 4FA 4FA
      cased 4FC 4FC
      cased 4FE 4FE
      cased 500 500
      cased 502 502
      cased 504 504
      cased 506 506
      cased 508 508
      cased 50A 50A
      cased 50C 50C
      cased 50E 50E
      cased 510 510
      cased 512 512
      cased 514 514
      cased 516 516
      cased 518 518
      cased 51A 51A
      cased 51C 51C
      cased 51E 51E
      cased 520 520
      cased 522 522
      cased 524 524
      cased 526 526
      cased 528 528
      cased 52A 52A
      cased 52C 52C
      cased 52E 52E
      cased 531 556
      cased 587 587
      cased 958 95F
      cased 9DC 9DD
      cased 9DF 9DF
      cased A33 A33
      cased A36 A36
      cased A59 A5B
      cased A5E A5E
      cased B5C B5D
      cased F43 F43
      cased F4D F4D
      cased F52 F52
      cased F57 F57
      cased F5C F5C
      cased F69 F69
      cased F73 F73
      cased F75 F76
      cased F78 F78
      cased F81 F81
      cased F93 F93
      cased F9D F9D
      cased FA2 FA2
      cased FA7 FA7
      cased FAC FAC
      cased FB9 FB9
      cased 10A0 10C5
      cased 10C7 10C7
      cased 10CD 10CD
      cased 13F8 13FD
      cased 1C80 1C89
      cased 1C90 1CBA
      cased 1CBD 1CBF
      cased 1E00 1E00
      cased 1E02 1E02
      cased 1E04 1E04
      cased 1E06 1E06
      cased 1E08 1E08
      cased 1E0A 1E0A
      cased 1E0C 1E0C
      cased 1E0E 1E0E
      cased 1E10 1E10
      cased 1E12 1E12
      cased 1E14 1E14
      cased 1E16 1E16
      cased 1E18 1E18
      cased 1E1A 1E1A
      cased 1E1C 1E1C
      cased 1E1E 1E1E
      cased 1E20 1E20
      cased 1E22 1E22
      cased 1E24 1E24
      cased 1E26 1E26
      cased 1E28 1E28
      cased 1E2A 1E2A
      cased 1E2C 1E2C
      cased 1E2E 1E2E
      cased 1E30 1E30
      cased 1E32 1E32
      cased 1E34 1E34
      cased 1E36 1E36
      cased 1E38 1E38
      cased 1E3A 1E3A
      cased 1E3C 1E3C
      cased 1E3E 1E3E
      cased 1E40 1E40
      cased 1E42 1E42
      cased 1E44 1E44
      cased 1E46 1E46
      cased 1E48 1E48
      cased 1E4A 1E4A
      cased 1E4C 1E4C
      cased 1E4E 1E4E
      cased 1E50 1E50
      cased 1E52 1E52
      cased 1E54 1E54
      cased 1E56 1E56
      cased 1E58 1E58
      cased 1E5A 1E5A
      cased 1E5C 1E5C
      cased 1E5E 1E5E
      cased 1E60 1E60
      cased 1E62 1E62
      cased 1E64 1E64
      cased 1E66 1E66
      cased 1E68 1E68
      cased 1E6A 1E6A
      cased 1E6C 1E6C
      cased 1E6E 1E6E
      cased 1E70 1E70
      cased 1E72 1E72
      cased 1E74 1E74
      cased 1E76 1E76
      cased 1E78 1E78
      cased 1E7A 1E7A
      cased 1E7C 1E7C
      cased 1E7E 1E7E
      cased 1E80 1E80
      cased 1E82 1E82
      cased 1E84 1E84
      cased 1E86 1E86
      cased 1E88 1E88
      cased 1E8A 1E8A
      cased 1E8C 1E8C
      cased 1E8E 1E8E
      cased 1E90 1E90
      cased 1E92 1E92
      cased 1E94 1E94
      cased 1E9A 1E9B
      cased 1E9E 1E9E
      cased 1EA0 1EA0
      cased 1EA2 1EA2
      cased 1EA4 1EA4
      cased 1EA6 1EA6
      cased 1EA8 1EA8
      cased 1EAA 1EAA
      cased 1EAC 1EAC
      cased 1EAE 1EAE
      cased 1EB0 1EB0
      cased 1EB2 1EB2
      cased 1EB4 1EB4
      cased 1EB6 1EB6
      cased 1EB8 1EB8
      cased 1EBA 1EBA
      cased 1EBC 1EBC
      cased 1EBE 1EBE
      cased 1EC0 1EC0
      cased 1EC2 1EC2
      cased 1EC4 1EC4
      cased 1EC6 1EC6
      cased 1EC8 1EC8
      cased 1ECA 1ECA
      cased 1ECC 1ECC
      cased 1ECE 1ECE
      cased 1ED0 1ED0
      cased 1ED2 1ED2
      cased 1ED4 1ED4
      cased 1ED6 1ED6
      cased 1ED8 1ED8
      cased 1EDA 1EDA
      cased 1EDC 1EDC
      cased 1EDE 1EDE
      cased 1EE0 1EE0
      cased 1EE2 1EE2
      cased 1EE4 1EE4
      cased 1EE6 1EE6
      cased 1EE8 1EE8
      cased 1EEA 1EEA
      cased 1EEC 1EEC
      cased 1EEE 1EEE
      cased 1EF0 1EF0
      cased 1EF2 1EF2
      cased 1EF4 1EF4
      cased 1EF6 1EF6
      cased 1EF8 1EF8
      cased 1EFA 1EFA
      cased 1EFC 1EFC
      cased 1EFE 1EFE
      cased 1F08 1F0F
      cased 1F18 1F1D
      cased 1F28 1F2F
      cased 1F38 1F3F
      cased 1F48 1F4D
      cased 1F59 1F59
      cased 1F5B 1F5B
      cased 1F5D 1F5D
      cased 1F5F 1F5F
      cased 1F68 1F6F
      cased 1F71 1F71
      cased 1F73 1F73
      cased 1F75 1F75
      cased 1F77 1F77
      cased 1F79 1F79
      cased 1F7B 1F7B
      cased 1F7D 1F7D
      cased 1F80 1FAF
      cased 1FB2 1FB4
      cased 1FB7 1FBC
      cased 1FBE 1FBE
      cased 1FC2 1FC4
      cased 1FC7 1FCC
      cased 1FD3 1FD3
      cased 1FD8 1FDB
      cased 1FE3 1FE3
      cased 1FE8 1FEC
      cased 1FEE 1FEF
      cased 1FF2 1FF4
      cased 1FF7 1FFD
      cased 2000 2001
      cased 2126 2126
      cased 212A 212B
      cased 2132 2132
      cased 2160 216F
      cased 2183 2183
      cased 2329 232A
      cased 24B6 24CF
      cased 2ADC 2ADC
      cased 2C00 2C2F
      cased 2C60 2C60
      cased 2C62 2C64
      cased 2C67 2C67
      cased 2C69 2C69
      cased 2C6B 2C6B
      cased 2C6D 2C70
      cased 2C72 2C72
      cased 2C75 2C75
      cased 2C7E 2C80
      cased 2C82 2C82
      cased 2C84 2C84
      cased 2C86 2C86
      cased 2C88 2C88
      cased 2C8A 2C8A
      cased 2C8C 2C8C
      cased 2C8E 2C8E
      cased 2C90 2C90
      cased 2C92 2C92
      cased 2C94 2C94
      cased 2C96 2C96
      cased 2C98 2C98
      cased 2C9A 2C9A
      cased 2C9C 2C9C
      cased 2C9E 2C9E
      cased 2CA0 2CA0
      cased 2CA2 2CA2
      cased 2CA4 2CA4
      cased 2CA6 2CA6
      cased 2CA8 2CA8
      cased 2CAA 2CAA
      cased 2CAC 2CAC
      cased 2CAE 2CAE
      cased 2CB0 2CB0
      cased 2CB2 2CB2
      cased 2CB4 2CB4
      cased 2CB6 2CB6
      cased 2CB8 2CB8
      cased 2CBA 2CBA
      cased 2CBC 2CBC
      cased 2CBE 2CBE
      cased 2CC0 2CC0
      cased 2CC2 2CC2
      cased 2CC4 2CC4
      cased 2CC6 2CC6
      cased 2CC8 2CC8
      cased 2CCA 2CCA
      cased 2CCC 2CCC
      cased 2CCE 2CCE
      cased 2CD0 2CD0
      cased 2CD2 2CD2
      cased 2CD4 2CD4
      cased 2CD6 2CD6
      cased 2CD8 2CD8
      cased 2CDA 2CDA
      cased 2CDC 2CDC
      cased 2CDE 2CDE
      cased 2CE0 2CE0
      cased 2CE2 2CE2
      cased 2CEB 2CEB
      cased 2CED 2CED
      cased 2CF2 2CF2
      cased A640 A640
      cased A642 A642
      cased A644 A644
      cased A646 A646
      cased A648 A648
      cased A64A A64A
      cased A64C A64C
      cased A64E A64E
      cased A650 A650
      cased A652 A652
      cased A654 A654
      cased A656 A656
      cased A658 A658
      cased A65A A65A
      cased A65C A65C
      cased A65E A65E
      cased A660 A660
      cased A662 A662
      cased A664 A664
      cased A666 A666
      cased A668 A668
      cased A66A A66A
      cased A66C A66C
      cased A680 A680
      cased A682 A682
      cased A684 A684
      cased A686 A686
      cased A688 A688
      cased A68A A68A
      cased A68C A68C
      cased A68E A68E
      cased A690 A690
      cased A692 A692
      cased A694 A694
      cased A696 A696
      cased A698 A698
      cased A69A A69A
      cased A722 A722
      cased A724 A724
      cased A726 A726
      cased A728 A728
      cased A72A A72A
      cased A72C A72C
      cased A72E A72E
      cased A732 A732
      cased A734 A734
      cased A736 A736
      cased A738 A738
      cased A73A A73A
      cased A73C A73C
      cased A73E A73E
      cased A740 A740
      cased A742 A742
      cased A744 A744
      cased A746 A746
      cased A748 A748
      cased A74A A74A
      cased A74C A74C
      cased A74E A74E
      cased A750 A750
      cased A752 A752
      cased A754 A754
      cased A756 A756
      cased A758 A758
      cased A75A A75A
      cased A75C A75C
      cased A75E A75E
      cased A760 A760
      cased A762 A762
      cased A764 A764
      cased A766 A766
      cased A768 A768
      cased A76A A76A
      cased A76C A76C
      cased A76E A76E
      cased A779 A779
      cased A77B A77B
      cased A77D A77E
      cased A780 A780
      cased A782 A782
      cased A784 A784
      cased A786 A786
      cased A78B A78B
      cased A78D A78D
      cased A790 A790
      cased A792 A792
      cased A796 A796
      cased A798 A798
      cased A79A A79A
      cased A79C A79C
      cased A79E A79E
      cased A7A0 A7A0
      cased A7A2 A7A2
      cased A7A4 A7A4
      cased A7A6 A7A6
      cased A7A8 A7A8
      cased A7AA A7AE
      cased A7B0 A7B4
      cased A7B6 A7B6
      cased A7B8 A7B8
      cased A7BA A7BA
      cased A7BC A7BC
      cased A7BE A7BE
      cased A7C0 A7C0
      cased A7C2 A7C2
      cased A7C4 A7C7
      cased A7C9 A7C9
      cased A7CB A7CC
      cased A7D0 A7D0
      cased A7D6 A7D6
      cased A7D8 A7D8
      cased A7DA A7DA
      cased A7DC A7DC
      cased A7F5 A7F5
      cased AB70 ABBF
      cased F900 FA0D
      cased FA10 FA10
      cased FA12 FA12
      cased FA15 FA1E
      cased FA20 FA20
      cased FA22 FA22
      cased FA25 FA26
      cased FA2A FA6D
      cased FA70 FAD9
      cased FB00 FB06
      cased FB13 FB17
      cased FB1D FB1D
      cased FB1F FB1F
      cased FB2A FB36
      cased FB38 FB3C
      cased FB3E FB3E
      cased FB40 FB41
      cased FB43 FB44
      cased FB46 FB4E
      cased FF21 FF3A
      cased 10400 10427
      cased 104B0 104D3
      cased 10570 1057A
      cased 1057C 1058A
      cased 1058C 10592
      cased 10594 10595
      cased 10C80 10CB2
      cased 10D50 10D65
      cased 118A0 118BF
      cased 16E40 16E5F
      cased 1D15E 1D164
      cased 1D1BB 1D1C0
      cased 1E900 1E921
      cased 2F800 2FA1D
      class 300 314 E6
      class 315 315 E8
      class 316 319 DC
      class 31A 31A E8
      class 31B 31B D8
      class 31C 320 DC
      class 321 322 CA
      class 323 326 DC
      class 327 328 CA
      class 329 333 DC
      class 334 338 1
      class 339 33C DC
      class 33D 344 E6
      class 345 345 F0
      class 346 346 E6
      class 347 349 DC
      class 34A 34C E6
      class 34D 34E DC
      class 350 352 E6
      class 353 356 DC
      class 357 357 E6
      class 358 358 E8
      class 359 35A DC
      class 35B 35B E6
      class 35C 35C E9
      class 35D 35E EA
      class 35F 35F E9
      class 360 361 EA
      class 362 362 E9
      class 363 36F E6
      class 483 487 E6
      class 591 591 DC
      class 592 595 E6
      class 596 596 DC
      class 597 599 E6
      class 59A 59A DE
      class 59B 59B DC
      class 59C 5A1 E6
      class 5A2 5A7 DC
      class 5A8 5A9 E6
      class 5AA 5AA DC
      class 5AB 5AC E6
      class 5AD 5AD DE
      class 5AE 5AE E4
      class 5AF 5AF E6
      class 5B0 5B0 A
      class 5B1 5B1 B
      class 5B2 5B2 C
      class 5B3 5B3 D
      class 5B4 5B4 E
      class 5B5 5B5 F
      class 5B6 5B6 10
      class 5B7 5B7 11
      class 5B8 5B8 12
      class 5B9 5BA 13
      class 5BB 5BB 14
      class 5BC 5BC 15
      class 5BD 5BD 16
      class 5BF 5BF 17
      class 5C1 5C1 18
      class 5C2 5C2 19
      class 5C4 5C4 E6
      class 5C5 5C5 DC
      class 5C7 5C7 12
      class 610 617 E6
      class 618 618 1E
      class 619 619 1F
      class 61A 61A 20
      class 64B 64B 1B
      class 64C 64C 1C
      class 64D 64D 1D
      class 64E 64E 1E
      class 64F 64F 1F
      class 650 650 20
      class 651 651 21
      class 652 652 22
      class 653 654 E6
      class 655 656 DC
      class 657 65B E6
      class 65C 65C DC
      class 65D 65E E6
      class 65F 65F DC
      class 670 670 23
      class 6D6 6DC E6
      class 6DF 6E2 E6
      class 6E3 6E3 DC
      class 6E4 6E4 E6
      class 6E7 6E8 E6
      class 6EA 6EA DC
      class 6EB 6EC E6
      class 6ED 6ED DC
      class 711 711 24
      class 730 730 E6
      class 731 731 DC
      class 732 733 E6
      class 734 734 DC
      class 735 736 E6
      class 737 739 DC
      class 73A 73A E6
      class 73B 73C DC
      class 73D 73D E6
      class 73E 73E DC
      class 73F 741 E6
      class 742 742 DC
      class 743 743 E6
      class 744 744 DC
      class 745 745 E6
      class 746 746 DC
      class 747 747 E6
      class 748 748 DC
      class 749 74A E6
      class 7EB 7F1 E6
      class 7F2 7F2 DC
      class 7F3 7F3 E6
      class 7FD 7FD DC
      class 816 819 E6
      class 81B 823 E6
      class 825 827 E6
      class 829 82D E6
      class 859 85B DC
      class 897 898 E6
      class 899 89B DC
      class 89C 89F E6
      class 8CA 8CE E6
      class 8CF 8D3 DC
      class 8D4 8E1 E6
      class 8E3 8E3 DC
      class 8E4 8E5 E6
      class 8E6 8E6 DC
      class 8E7 8E8 E6
      class 8E9 8E9 DC
      class 8EA 8EC E6
      class 8ED 8EF DC
      class 8F0 8F0 1B
      class 8F1 8F1 1C
      class 8F2 8F2 1D
      class 8F3 8F5 E6
      class 8F6 8F6 DC
      class 8F7 8F8 E6
      class 8F9 8FA DC
      class 8FB 8FF E6
      class 93C 93C 7
      class 94D 94D 9
      class 951 951 E6
      class 952 952 DC
      class 953 954 E6
      class 9BC 9BC 7
      class 9CD 9CD 9
      class 9FE 9FE E6
      class A3C A3C 7
      class A4D A4D 9
      class ABC ABC 7
      class ACD ACD 9
      class B3C B3C 7
      class B4D B4D 9
      class BCD BCD 9
      class C3C C3C 7
      class C4D C4D 9
      class C55 C55 54
      class C56 C56 5B
      class CBC CBC 7
      class CCD CCD 9
      class D3B D3C 9
      class D4D D4D 9
      class DCA DCA 9
      class E38 E39 67
      class E3A E3A 9
      class E48 E4B 6B
      class EB8 EB9 76
      class EBA EBA 9
      class EC8 ECB 7A
      class F18 F19 DC
      class F35 F35 DC
      class F37 F37 DC
      class F39 F39 D8
      class F71 F71 81
      class F72 F72 82
      class F73 F73 81
      class F74 F74 84
      class F75 F75 81
      class F7A F7D 82
      class F80 F80 82
      class F81 F81 81
      class F82 F83 E6
      class F84 F84 9
      class F86 F87 E6
      class FC6 FC6 DC
      class 1037 1037 7
      class 1039 103A 9
      class 108D 108D DC
      class 135D 135F E6
      class 1714 1715 9
      class 1734 1734 9
      class 17D2 17D2 9
      class 17DD 17DD E6
      class 18A9 18A9 E4
      class 1939 1939 DE
      class 193A 193A E6
      class 193B 193B DC
      class 1A17 1A17 E6
      class 1A18 1A18 DC
      class 1A60 1A60 9
      class 1A75 1A7C E6
      class 1A7F 1A7F DC
      class 1AB0 1AB4 E6
      class 1AB5 1ABA DC
      class 1ABB 1ABC E6
      class 1ABD 1ABD DC
      class 1ABF 1AC0 DC
      class 1AC1 1AC2 E6
      class 1AC3 1AC4 DC
      class 1AC5 1AC9 E6
      class 1ACA 1ACA DC
      class 1ACB 1ACE E6
      class 1B34 1B34 7
      class 1B44 1B44 9
      class 1B6B 1B6B E6
      class 1B6C 1B6C DC
      class 1B6D 1B73 E6
      class 1BAA 1BAB 9
      class 1BE6 1BE6 7
      class 1BF2 1BF3 9
      class 1C37 1C37 7
      class 1CD0 1CD2 E6
      class 1CD4 1CD4 1
      class 1CD5 1CD9 DC
      class 1CDA 1CDB E6
      class 1CDC 1CDF DC
      class 1CE0 1CE0 E6
      class 1CE2 1CE8 1
      class 1CED 1CED DC
      class 1CF4 1CF4 E6
      class 1CF8 1CF9 E6
      class 1DC0 1DC1 E6
      class 1DC2 1DC2 DC
      class 1DC3 1DC9 E6
      class 1DCA 1DCA DC
      class 1DCB 1DCC E6
      class 1DCD 1DCD EA
      class 1DCE 1DCE D6
      class 1DCF 1DCF DC
      class 1DD0 1DD0 CA
      class 1DD1 1DF5 E6
      class 1DF6 1DF6 E8
      class 1DF7 1DF8 E4
      class 1DF9 1DF9 DC
      class 1DFA 1DFA DA
      class 1DFB 1DFB E6
      class 1DFC 1DFC E9
      class 1DFD 1DFD DC
      class 1DFE 1DFE E6
      class 1DFF 1DFF DC
      class 20D0 20D1 E6
      class 20D2 20D3 1
      class 20D4 20D7 E6
      class 20D8 20DA 1
      class 20DB 20DC E6
      class 20E1 20E1 E6
      class 20E5 20E6 1
      class 20E7 20E7 E6
      class 20E8 20E8 DC
      class 20E9 20E9 E6
      class 20EA 20EB 1
      class 20EC 20EF DC
      class 20F0 20F0 E6
      class 2CEF 2CF1 E6
      class 2D7F 2D7F 9
      class 2DE0 2DFF E6
      class 302A 302A DA
      class 302B 302B E4
      class 302C 302C E8
      class 302D 302D DE
      class 302E 302F E0
      class 3099 309A 8
      class A66F A66F E6
      class A674 A67D E6
      class A69E A69F E6
      class A6F0 A6F1 E6
      class A806 A806 9
      class A82C A82C 9
      class A8C4 A8C4 9
      class A8E0 A8F1 E6
      class A92B A92D DC
      class A953 A953 9
      class A9B3 A9B3 7
      class A9C0 A9C0 9
      class AAB0 AAB0 E6
      class AAB2 AAB3 E6
      class AAB4 AAB4 DC
      class AAB7 AAB8 E6
      class AABE AABF E6
      class AAC1 AAC1 E6
      class AAF6 AAF6 9
      class ABED ABED 9
      class FB1E FB1E 1A
      class FE20 FE26 E6
      class FE27 FE2D DC
      class FE2E FE2F E6
      class 101FD 101FD DC
      class 102E0 102E0 DC
      class 10376 1037A E6
      class 10A0D 10A0D DC
      class 10A0F 10A0F E6
      class 10A38 10A38 E6
      class 10A39 10A39 1
      class 10A3A 10A3A DC
      class 10A3F 10A3F 9
      class 10AE5 10AE5 E6
      class 10AE6 10AE6 DC
      class 10D24 10D27 E6
      class 10D69 10D6D E6
      class 10EAB 10EAC E6
      class 10EFD 10EFF DC
      class 10F46 10F47 DC
      class 10F48 10F4A E6
      class 10F4B 10F4B DC
      class 10F4C 10F4C E6
      class 10F4D 10F50 DC
      class 10F82 10F82 E6
      class 10F83 10F83 DC
      class 10F84 10F84 E6
      class 10F85 10F85 DC
      class 11046 11046 9
      class 11070 11070 9
      class 1107F 1107F 9
      class 110B9 110B9 9
      class 110BA 110BA 7
      class 11100 11102 E6
      class 11133 11134 9
      class 11173 11173 7
      class 111C0 111C0 9
      class 111CA 111CA 7
      class 11235 11235 9
      class 11236 11236 7
      class 112E9 112E9 7
      class 112EA 112EA 9
      class 1133B 1133C 7
      class 1134D 1134D 9
      class 11366 1136C E6
      class 11370 11374 E6
      class 113CE 113D0 9
      class 11442 11442 9
      class 11446 11446 7
      class 1145E 1145E E6
      class 114C2 114C2 9
      class 114C3 114C3 7
      class 115BF 115BF 9
      class 115C0 115C0 7
      class 1163F 1163F 9
      class 116B6 116B6 9
      class 116B7 116B7 7
      class 1172B 1172B 9
      class 11839 11839 9
      class 1183A 1183A 7
      class 1193D 1193E 9
      class 11943 11943 7
      class 119E0 119E0 9
      class 11A34 11A34 9
      class 11A47 11A47 9
      class 11A99 11A99 9
      class 11C3F 11C3F 9
      class 11D42 11D42 7
      class 11D44 11D45 9
      class 11D97 11D97 9
      class 11F41 11F42 9
      class 1612F 1612F 9
      class 16AF0 16AF4 1
      class 16B30 16B36 E6
      class 16FF0 16FF1 6
      class 1BC9E 1BC9E 1
      class 1D165 1D166 D8
      class 1D167 1D169 1
      class 1D16D 1D16D E2
      class 1D16E 1D172 D8
      class 1D17B 1D182 DC
      class 1D185 1D189 E6
      class 1D18A 1D18B DC
      class 1D1AA 1D1AD E6
      class 1D242 1D244 E6
      class 1E000 1E006 E6
      class 1E008 1E018 E6
      class 1E01B 1E021 E6
      class 1E023 1E024 E6
      class 1E026 1E02A E6
      class 1E08F 1E08F E6
      class 1E130 1E136 E6
      class 1E2AE 1E2AE E6
      class 1E2EC 1E2EF E6
      class 1E4EC 1E4ED E8
      class 1E4EE 1E4EE DC
      class 1E4EF 1E4EF E6
      class 1E5EE 1E5EE E6
      class 1E5EF 1E5EF DC
      class 1E8D0 1E8D6 DC
      class 1E944 1E949 E6
      class 1E94A 1E94A 7
      fold 41 61
      fold 42 62
      fold 43 63
      fold 44 64
      fold 45 65
      fold 46 66
      fold 47 67
      fold 48 68
      fold 49 69
      fold 4A 6A
      fold 4B 6B
      fold 4C 6C
      fold 4D 6D
      fold 4E 6E
      fold 4F 6F
      fold 50 70
      fold 51 71
      fold 52 72
      fold 53 73
      fold 54 74
      fold 55 75
      fold 56 76
      fold 57 77
      fold 58 78
      fold 59 79
      fold 5A 7A
      fold B5 3BC
      fold C0 E0
      fold C1 E1
      fold C2 E2
      fold C3 E3
      fold C4 E4
      fold C5 E5
      fold C6 E6
      fold C7 E7
      fold C8 E8
      fold C9 E9
      fold CA EA
      fold CB EB
      fold CC EC
      fold CD ED
      fold CE EE
      fold CF EF
      fold D0 F0
      fold D1 F1
      fold D2 F2
      fold D3 F3
      fold D4 F4
      fold D5 F5
      fold D6 F6
      fold D8 F8
      fold D9 F9
      fold DA FA
      fold DB FB
      fold DC FC
      fold DD FD
      fold DE FE
      fold DF 73 73
      fold 100 101
      fold 102 103
      fold 104 105
      fold 106 107
      fold 108 109
      fold 10A 10B
      fold 10C 10D
      fold 10E 10F
      fold 110 111
      fold 112 113
      fold 114 115
      fold 116 117
      fold 118 119
      fold 11A 11B
      fold 11C 11D
      fold 11E 11F
      fold 120 121
      fold 122 123
      fold 124 125
      fold 126 127
      fold 128 129
      fold 12A 12B
      fold 12C 12D
      fold 12E 12F
      fold 130 69 307
      fold 132 133
      fold 134 135
      fold 136 137
      fold 139 13A
      fold 13B 13C
      fold 13D 13E
      fold 13F 140
      fold 141 142
      fold 143 144
      fold 145 146
      fold 147 148
      fold 149 2BC 6E
      fold 14A 14B
      fold 14C 14D
      fold 14E 14F
      fold 150 151
      fold 152 153
      fold 154 155
      fold 156 157
      fold 158 159
      fold 15A 15B
      fold 15C 15D
      fold 15E 15F
      fold 160 161
      fold 162 163
      fold 164 165
      fold 166 167
      fold 168 169
      fold 16A 16B
      fold 16C 16D
      fold 16E 16F
      fold 170 171
      fold 172 173
      fold 174 175
      fold 176 177
      fold 178 FF
      fold 179 17A
      fold 17B 17C
      fold 17D 17E
      fold 17F 73
      fold 181 253
      fold 182 183
      fold 184 185
      fold 186 254
      fold 187 188
      fold 189 256
      fold 18A 257
      fold 18B 18C
      fold 18E 1DD
      fold 18F 259
      fold 190 25B
      fold 191 192
      fold 193 260
      fold 194 263
      fold 196 269
      fold 197 268
      fold 198 199
      fold 19C 26F
      fold 19D 272
      fold 19F 275
      fold 1A0 1A1
      fold 1A2 1A3
      fold 1A4 1A5
      fold 1A6 280
      fold 1A7 1A8
      fold 1A9 283
      fold 1AC 1AD
      fold 1AE 288
      fold 1AF 1B0
      fold 1B1 28A
      fold 1B2 28B
      fold 1B3 1B4
      fold 1B5 1B6
      fold 1B7 292
      fold 1B8 1B9
      fold 1BC 1BD
      fold 1C4 1C6
      fold 1C5 1C6
      fold 1C7 1C9
      fold 1C8 1C9
      fold 1CA 1CC
      fold 1CB 1CC
      fold 1CD 1CE
      fold 1CF 1D0
      fold 1D1 1D2
      fold 1D3 1D4
      fold 1D5 1D6
      fold 1D7 1D8
      fold 1D9 1DA
      fold 1DB 1DC
      fold 1DE 1DF
      fold 1E0 1E1
      fold 1E2 1E3
      fold 1E4 1E5
      fold 1E6 1E7
      fold 1E8 1E9
      fold 1EA 1EB
      fold 1EC 1ED
      fold 1EE 1EF
      fold 1F0 6A 30C
      fold 1F1 1F3
      fold 1F2 1F3
      fold 1F4 1F5
      fold 1F6 195
      fold 1F7 1BF
      fold 1F8 1F9
      fold 1FA 1FB
      fold 1FC 1FD
      fold 1FE 1FF
      fold 200 201
      fold 202 203
      fold 204 205
      fold 206 207
      fold 208 209
      fold 20A 20B
      fold 20C 20D
      fold 20E 20F
      fold 210 211
      fold 212 213
      fold 214 215
      fold 216 217
      fold 218 219
      fold 21A 21B
      fold 21C 21D
      fold 21E 21F
      fold 220 19E
      fold 222 223
      fold 224 225
      fold 226 227
      fold 228 229
      fold 22A 22B
      fold 22C 22D
      fold 22E 22F
      fold 230 231
      fold 232 233
      fold 23A 2C65
      fold 23B 23C
      fold 23D 19A
      fold 23E 2C66
      fold 241 242
      fold 243 180
      fold 244 289
      fold 245 28C
      fold 246 247
      fold 248 249
      fold 24A 24B
      fold 24C 24D
      fold 24E 24F
      fold 345 3B9
      fold 370 371
      fold 372 373
      fold 376 377
      fold 37F 3F3
      fold 386 3AC
      fold 388 3AD
      fold 389 3AE
      fold 38A 3AF
      fold 38C 3CC
      fold 38E 3CD
      fold 38F 3CE
      fold 390 3B9 308 301
      fold 391 3B1
      fold 392 3B2
      fold 393 3B3
      fold 394 3B4
      fold 395 3B5
      fold 396 3B6
      fold 397 3B7
      fold 398 3B8
      fold 399 3B9
      fold 39A 3BA
      fold 39B 3BB
      fold 39C 3BC
      fold 39D 3BD
      fold 39E 3BE
      fold 39F 3BF
      fold 3A0 3C0
      fold 3A1 3C1
      fold 3A3 3C3
      fold 3A4 3C4
      fold 3A5 3C5
      fold 3A6 3C6
      fold 3A7 3C7
      fold 3A8 3C8
      fold 3A9 3C9
      fold 3AA 3CA
      fold 3AB 3CB
      fold 3B0 3C5 308 301
      fold 3C2 3C3
      fold 3CF 3D7
      fold 3D0 3B2
      fold 3D1 3B8
      fold 3D5 3C6
      fold 3D6 3C0
      fold 3D8 3D9
      fold 3DA 3DB
      fold 3DC 3DD
      fold 3DE 3DF
      fold 3E0 3E1
      fold 3E2 3E3
      fold 3E4 3E5
      fold 3E6 3E7
      fold 3E8 3E9
      fold 3EA 3EB
      fold 3EC 3ED
      fold 3EE 3EF
      fold 3F0 3BA
      fold 3F1 3C1
      fold 3F4 3B8
      fold 3F5 3B5
      fold 3F7 3F8
      fold 3F9 3F2
      fold 3FA 3FB
      fold 3FD 37B
      fold 3FE 37C
      fold 3FF 37D
      fold 400 450
      fold 401 451
      fold 402 452
      fold 403 453
      fold 404 454
      fold 405 455
      fold 406 456
      fold 407 457
      fold 408 458
      fold 409 459
      fold 40A 45A
      fold 40B 45B
      fold 40C 45C
      fold 40D 45D
      fold 40E 45E
      fold 40F 45F
      fold 410 430
      fold 411 431
      fold 412 432
      fold 413 433
      fold 414 434
      fold 415 435
      fold 416 436
      fold 417 437
      fold 418 438
      fold 419 439
      fold 41A 43A
      fold 41B 43B
      fold 41C 43C
      fold 41D 43D
      fold 41E 43E
      fold 41F 43F
      fold 420 440
      fold 421 441
      fold 422 442
      fold 423 443
      fold 424 444
      fold 425 445
      fold 426 446
      fold 427 447
      fold 428 448
      fold 429 449
      fold 42A 44A
      fold 42B 44B
      fold 42C 44C
      fold 42D 44D
      fold 42E 44E
      fold 42F 44F
      fold 460 461
      fold 462 463
      fold 464 465
      fold 466 467
      fold 468 469
      fold 46A 46B
      fold 46C 46D
      fold 46E 46F
      fold 470 471
      fold 472 473
      fold 474 475
      fold 476 477
      fold 478 479
      fold 47A 47B
      fold 47C 47D
      fold 47E 47F
      fold 480 481
      fold 48A 48B
      fold 48C 48D
      fold 48E 48F
      fold 490 491
      fold 492 493
      fold 494 495
      fold 496 497
      fold 498 499
      fold 49A 49B
      fold 49C 49D
      fold 49E 49F
      fold 4A0 4A1
      fold 4A2 4A3
      fold 4A4 4A5
      fold 4A6 4A7
      fold 4A8 4A9
      fold 4AA 4AB
      fold 4AC 4AD
      fold 4AE 4AF
      fold 4B0 4B1
      fold 4B2 4B3
      fold 4B4 4B5
      fold 4B6 4B7
      fold 4B8 4B9
      fold 4BA 4BB
      fold 4BC 4BD
      fold 4BE 4BF
      fold 4C0 4CF
      fold 4C1 4C2
      fold 4C3 4C4
      fold 4C5 4C6
      fold 4C7 4C8
      fold 4C9 4CA
      fold 4CB 4CC
      fold 4CD 4CE
      fold 4D0 4D1
      fold 4D2 4D3
      fold 4D4 4D5
      fold 4D6 4D7
      fold 4D8 4D9
      fold 4DA 4DB
      fold 4DC 4DD
      fold 4DE 4DF
      fold 4E0 4E1
      fold 4E2 4E3
      fold 4E4 4E5
      fold 4E6 4E7
      fold 4E8 4E9
      fold 4EA 4EB
      fold 4EC 4ED
      fold 4EE 4EF
      fold 4F0 4F1
      fold 4F2 4F3
      fold 4F4 4F5
      fold 4F6 4F7
      fold 4F8 4F9
      fold 4FA 4FB
      fold 4FC 4FD
      fold 4FE 4FF
      fold 500 501
      fold 502 503
      fold 504 505
      fold 506 507
      fold 508 509
      fold 50A 50B
      fold 50C 50D
      fold 50E 50F
      fold 510 511
      fold 512 513
      fold 514 515
      fold 516 517
      fold 518 519
      fold 51A 51B
      fold 51C 51D
      fold 51E 51F
      fold 520 521
      fold 522 523
      fold 524 525
      fold 526 527
      fold 528 529
      fold 52A 52B
      fold 52C 52D
      fold 52E 52F
      fold 531 561
      fold 532 562
      fold 533 563
      fold 534 564
      fold 535 565
      fold 536 566
      fold 537 567
      fold 538 568
      fold 539 569
      fold 53A 56A
      fold 53B 56B
      fold 53C 56C
      fold 53D 56D
      fold 53E 56E
      fold 53F 56F
      fold 540 570
      fold 541 571
      fold 542 572
      fold 543 573
      fold 544 574
      fold 545 575
      fold 546 576
      fold 547 577
      fold 548 578
      fold 549 579
      fold 54A 57A
      fold 54B 57B
      fold 54C 57C
      fold 54D 57D
      fold 54E 57E
      fold 54F 57F
      fold 550 580
      fold 551 581
      fold 552 582
      fold 553 583
      fold 554 584
      fold 555 585
      fold 556 586
      fold 587 565 582
      fold 10A0 2D00
      fold 10A1 2D01
      fold 10A2 2D02
      fold 10A3 2D03
      fold 10A4 2D04
      fold 10A5 2D05
      fold 10A6 2D06
      fold 10A7 2D07
      fold 10A8 2D08
      fold 10A9 2D09
      fold 10AA 2D0A
      fold 10AB 2D0B
      fold 10AC 2D0C
      fold 10AD 2D0D
      fold 10AE 2D0E
      fold 10AF 2D0F
      fold 10B0 2D10
      fold 10B1 2D11
      fold 10B2 2D12
      fold 10B3 2D13
      fold 10B4 2D14
      fold 10B5 2D15
      fold 10B6 2D16
      fold 10B7 2D17
      fold 10B8 2D18
      fold 10B9 2D19
      fold 10BA 2D1A
      fold 10BB 2D1B
      fold 10BC 2D1C
      fold 10BD 2D1D
      fold 10BE 2D1E
      fold 10BF 2D1F
      fold 10C0 2D20
      fold 10C1 2D21
      fold 10C2 2D22
      fold 10C3 2D23
      fold 10C4 2D24
      fold 10C5 2D25
      fold 10C7 2D27
      fold 10CD 2D2D
      fold 13F8 13F0
      fold 13F9 13F1
      fold 13FA 13F2
      fold 13FB 13F3
      fold 13FC 13F4
      fold 13FD 13F5
      fold 1C80 432
      fold 1C81 434
      fold 1C82 43E
      fold 1C83 441
      fold 1C84 442
      fold 1C85 442
      fold 1C86 44A
      fold 1C87 463
      fold 1C88 A64B
      fold 1C89 1C8A
      fold 1C90 10D0
      fold 1C91 10D1
      fold 1C92 10D2
      fold 1C93 10D3
      fold 1C94 10D4
      fold 1C95 10D5
      fold 1C96 10D6
      fold 1C97 10D7
      fold 1C98 10D8
      fold 1C99 10D9
      fold 1C9A 10DA
      fold 1C9B 10DB
      fold 1C9C 10DC
      fold 1C9D 10DD
      fold 1C9E 10DE
      fold 1C9F 10DF
      fold 1CA0 10E0
      fold 1CA1 10E1
      fold 1CA2 10E2
      fold 1CA3 10E3
      fold 1CA4 10E4
      fold 1CA5 10E5
      fold 1CA6 10E6
      fold 1CA7 10E7
      fold 1CA8 10E8
      fold 1CA9 10E9
      fold 1CAA 10EA
      fold 1CAB 10EB
      fold 1CAC 10EC
      fold 1CAD 10ED
      fold 1CAE 10EE
      fold 1CAF 10EF
      fold 1CB0 10F0
      fold 1CB1 10F1
      fold 1CB2 10F2
      fold 1CB3 10F3
      fold 1CB4 10F4
      fold 1CB5 10F5
      fold 1CB6 10F6
      fold 1CB7 10F7
      fold 1CB8 10F8
      fold 1CB9 10F9
      fold 1CBA 10FA
      fold 1CBD 10FD
      fold 1CBE 10FE
      fold 1CBF 10FF
      fold 1E00 1E01
      fold 1E02 1E03
      fold 1E04 1E05
      fold 1E06 1E07
      fold 1E08 1E09
      fold 1E0A 1E0B
      fold 1E0C 1E0D
      fold 1E0E 1E0F
      fold 1E10 1E11
      fold 1E12 1E13
      fold 1E14 1E15
      fold 1E16 1E17
      fold 1E18 1E19
      fold 1E1A 1E1B
      fold 1E1C 1E1D
      fold 1E1E 1E1F
      fold 1E20 1E21
      fold 1E22 1E23
      fold 1E24 1E25
      fold 1E26 1E27
      fold 1E28 1E29
      fold 1E2A 1E2B
      fold 1E2C 1E2D
      fold 1E2E 1E2F
      fold 1E30 1E31
      fold 1E32 1E33
      fold 1E34 1E35
      fold 1E36 1E37
      fold 1E38 1E39
      fold 1E3A 1E3B
      fold 1E3C 1E3D
      fold 1E3E 1E3F
      fold 1E40 1E41
      fold 1E42 1E43
      fold 1E44 1E45
      fold 1E46 1E47
      fold 1E48 1E49
      fold 1E4A 1E4B
      fold 1E4C 1E4D
      fold 1E4E 1E4F
      fold 1E50 1E51
      fold 1E52 1E53
      fold 1E54 1E55
      fold 1E56 1E57
      fold 1E58 1E59
      fold 1E5A 1E5B
      fold 1E5C 1E5D
      fold 1E5E 1E5F
      fold 1E60 1E61
      fold 1E62 1E63
      fold 1E64 1E65
      fold 1E66 1E67
      fold 1E68 1E69
      fold 1E6A 1E6B
      fold 1E6C 1E6D
      fold 1E6E 1E6F
      fold 1E70 1E71
      fold 1E72 1E73
      fold 1E74 1E75
      fold 1E76 1E77
      fold 1E78 1E79
      fold 1E7A 1E7B
      fold 1E7C 1E7D
      fold 1E7E 1E7F
      fold 1E80 1E81
      fold 1E82 1E83
      fold 1E84 1E85
      fold 1E86 1E87
      fold 1E88 1E89
      fold 1E8A 1E8B
      fold 1E8C 1E8D
      fold 1E8E 1E8F
      fold 1E90 1E91
      fold 1E92 1E93
      fold 1E94 1E95
      fold 1E96 68 331
      fold 1E97 74 308
      fold 1E98 77 30A
      fold 1E99 79 30A
      fold 1E9A 61 2BE
      fold 1E9B 1E61
      fold 1E9E 73 73
      fold 1EA0 1EA1
      fold 1EA2 1EA3
      fold 1EA4 1EA5
      fold 1EA6 1EA7
      fold 1EA8 1EA9
      fold 1EAA 1EAB
      fold 1EAC 1EAD
      fold 1EAE 1EAF
      fold 1EB0 1EB1
      fold 1EB2 1EB3
      fold 1EB4 1EB5
      fold 1EB6 1EB7
      fold 1EB8 1EB9
      fold 1EBA 1EBB
      fold 1EBC 1EBD
      fold 1EBE 1EBF
      fold 1EC0 1EC1
      fold 1EC2 1EC3
      fold 1EC4 1EC5
      fold 1EC6 1EC7
      fold 1EC8 1EC9
      fold 1ECA 1ECB
      fold 1ECC 1ECD
      fold 1ECE 1ECF
      fold 1ED0 1ED1
      fold 1ED2 1ED3
      fold 1ED4 1ED5
      fold 1ED6 1ED7
      fold 1ED8 1ED9
      fold 1EDA 1EDB
      fold 1EDC 1EDD
      fold 1EDE 1EDF
      fold 1EE0 1EE1
      fold 1EE2 1EE3
      fold 1EE4 1EE5
      fold 1EE6 1EE7
      fold 1EE8 1EE9
      fold 1EEA 1EEB
      fold 1EEC 1EED
      fold 1EEE 1EEF
      fold 1EF0 1EF1
      fold 1EF2 1EF3
      fold 1EF4 1EF5
      fold 1EF6 1EF7
      fold 1EF8 1EF9
      fold 1EFA 1EFB
      fold 1EFC 1EFD
      fold 1EFE 1EFF
      fold 1F08 1F00
      fold 1F09 1F01
      fold 1F0A 1F02
      fold 1F0B 1F03
      fold 1F0C 1F04
      fold 1F0D 1F05
      fold 1F0E 1F06
      fold 1F0F 1F07
      fold 1F18 1F10
      fold 1F19 1F11
      fold 1F1A 1F12
      fold 1F1B 1F13
      fold 1F1C 1F14
      fold 1F1D 1F15
      fold 1F28 1F20
      fold 1F29 1F21
      fold 1F2A 1F22
      fold 1F2B 1F23
      fold 1F2C 1F24
      fold 1F2D 1F25
      fold 1F2E 1F26
      fold 1F2F 1F27
      fold 1F38 1F30
      fold 1F39 1F31
      fold 1F3A 1F32
      fold 1F3B 1F33
      fold 1F3C 1F34
      fold 1F3D 1F35
      fold 1F3E 1F36
      fold 1F3F 1F37
      fold 1F48 1F40
      fold 1F49 1F41
      fold 1F4A 1F42
      fold 1F4B 1F43
      fold 1F4C 1F44
      fold 1F4D 1F45
      fold 1F50 3C5 313
      fold 1F52 3C5 313 300
      fold 1F54 3C5 313 301
      fold 1F56 3C5 313 342
      fold 1F59 1F51
      fold 1F5B 1F53
      fold 1F5D 1F55
      fold 1F5F 1F57
      fold 1F68 1F60
      fold 1F69 1F61
      fold 1F6A 1F62
      fold 1F6B 1F63
      fold 1F6C 1F64
      fold 1F6D 1F65
      fold 1F6E 1F66
      fold 1F6F 1F67
      fold 1F80 1F00 3B9
      fold 1F81 1F01 3B9
      fold 1F82 1F02 3B9
      fold 1F83 1F03 3B9
      fold 1F84 1F04 3B9
      fold 1F85 1F05 3B9
      fold 1F86 1F06 3B9
      fold 1F87 1F07 3B9
      fold 1F88 1F00 3B9
      fold 1F89 1F01 3B9
      fold 1F8A 1F02 3B9
      fold 1F8B 1F03 3B9
      fold 1F8C 1F04 3B9
      fold 1F8D 1F05 3B9
      fold 1F8E 1F06 3B9
      fold 1F8F 1F07 3B9
      fold 1F90 1F20 3B9
      fold 1F91 1F21 3B9
      fold 1F92 1F22 3B9
      fold 1F93 1F23 3B9
      fold 1F94 1F24 3B9
      fold 1F95 1F25 3B9
      fold 1F96 1F26 3B9
      fold 1F97 1F27 3B9
      fold 1F98 1F20 3B9
      fold 1F99 1F21 3B9
      fold 1F9A 1F22 3B9
      fold 1F9B 1F23 3B9
      fold 1F9C 1F24 3B9
      fold 1F9D 1F25 3B9
      fold 1F9E 1F26 3B9
      fold 1F9F 1F27 3B9
      fold 1FA0 1F60 3B9
      fold 1FA1 1F61 3B9
      fold 1FA2 1F62 3B9
      fold 1FA3 1F63 3B9
      fold 1FA4 1F64 3B9
      fold 1FA5 1F65 3B9
      fold 1FA6 1F66 3B9
      fold 1FA7 1F67 3B9
      fold 1FA8 1F60 3B9
      fold 1FA9 1F61 3B9
      fold 1FAA 1F62 3B9
      fold 1FAB 1F63 3B9
      fold 1FAC 1F64 3B9
      fold 1FAD 1F65 3B9
      fold 1FAE 1F66 3B9
      fold 1FAF 1F67 3B9
      fold 1FB2 1F70 3B9
      fold 1FB3 3B1 3B9
      fold 1FB4 3AC 3B9
      fold 1FB6 3B1 342
      fold 1FB7 3B1 342 3B9
      fold 1FB8 1FB0
      fold 1FB9 1FB1
      fold 1FBA 1F70
      fold 1FBB 1F71
      fold 1FBC 3B1 3B9
      fold 1FBE 3B9
      fold 1FC2 1F74 3B9
      fold 1FC3 3B7 3B9
      fold 1FC4 3AE 3B9
      fold 1FC6 3B7 342
      fold 1FC7 3B7 342 3B9
      fold 1FC8 1F72
      fold 1FC9 1F73
      fold 1FCA 1F74
      fold 1FCB 1F75
      fold 1FCC 3B7 3B9
      fold 1FD2 3B9 308 300
      fold 1FD3 3B9 308 301
      fold 1FD6 3B9 342
      fold 1FD7 3B9 308 342
      fold 1FD8 1FD0
      fold 1FD9 1FD1
      fold 1FDA 1F76
      fold 1FDB 1F77
      fold 1FE2 3C5 308 300
      fold 1FE3 3C5 308 301
      fold 1FE4 3C1 313
      fold 1FE6 3C5 342
      fold 1FE7 3C5 308 342
      fold 1FE8 1FE0
      fold 1FE9 1FE1
      fold 1FEA 1F7A
      fold 1FEB 1F7B
      fold 1FEC 1FE5
      fold 1FF2 1F7C 3B9
      fold 1FF3 3C9 3B9
      fold 1FF4 3CE 3B9
      fold 1FF6 3C9 342
      fold 1FF7 3C9 342 3B9
      fold 1FF8 1F78
      fold 1FF9 1F79
      fold 1FFA 1F7C
      fold 1FFB 1F7D
      fold 1FFC 3C9 3B9
      fold 2126 3C9
      fold 212A 6B
      fold 212B E5
      fold 2132 214E
      fold 2160 2170
      fold 2161 2171
      fold 2162 2172
      fold 2163 2173
      fold 2164 2174
      fold 2165 2175
      fold 2166 2176
      fold 2167 2177
      fold 2168 2178
      fold 2169 2179
      fold 216A 217A
      fold 216B 217B
      fold 216C 217C
      fold 216D 217D
      fold 216E 217E
      fold 216F 217F
      fold 2183 2184
      fold 24B6 24D0
      fold 24B7 24D1
      fold 24B8 24D2
      fold 24B9 24D3
      fold 24BA 24D4
      fold 24BB 24D5
      fold 24BC 24D6
      fold 24BD 24D7
      fold 24BE 24D8
      fold 24BF 24D9
      fold 24C0 24DA
      fold 24C1 24DB
      fold 24C2 24DC
      fold 24C3 24DD
      fold 24C4 24DE
      fold 24C5 24DF
      fold 24C6 24E0
      fold 24C7 24E1
      fold 24C8 24E2
      fold 24C9 24E3
      fold 24CA 24E4
      fold 24CB 24E5
      fold 24CC 24E6
      fold 24CD 24E7
      fold 24CE 24E8
      fold 24CF 24E9
      fold 2C00 2C30
      fold 2C01 2C31
      fold 2C02 2C32
      fold 2C03 2C33
      fold 2C04 2C34
      fold 2C05 2C35
      fold 2C06 2C36
      fold 2C07 2C37
      fold 2C08 2C38
      fold 2C09 2C39
      fold 2C0A 2C3A
      fold 2C0B 2C3B
      fold 2C0C 2C3C
      fold 2C0D 2C3D
      fold 2C0E 2C3E
      fold 2C0F 2C3F
      fold 2C10 2C40
      fold 2C11 2C41
      fold 2C12 2C42
      fold 2C13 2C43
      fold 2C14 2C44
      fold 2C15 2C45
      fold 2C16 2C46
      fold 2C17 2C47
      fold 2C18 2C48
      fold 2C19 2C49
      fold 2C1A 2C4A
      fold 2C1B 2C4B
      fold 2C1C 2C4C
      fold 2C1D 2C4D
      fold 2C1E 2C4E
      fold 2C1F 2C4F
      fold 2C20 2C50
      fold 2C21 2C51
      fold 2C22 2C52
      fold 2C23 2C53
      fold 2C24 2C54
      fold 2C25 2C55
      fold 2C26 2C56
      fold 2C27 2C57
      fold 2C28 2C58
      fold 2C29 2C59
      fold 2C2A 2C5A
      fold 2C2B 2C5B
      fold 2C2C 2C5C
      fold 2C2D 2C5D
      fold 2C2E 2C5E
      fold 2C2F 2C5F
      fold 2C60 2C61
      fold 2C62 26B
      fold 2C63 1D7D
      fold 2C64 27D
      fold 2C67 2C68
      fold 2C69 2C6A
      fold 2C6B 2C6C
      fold 2C6D 251
      fold 2C6E 271
      fold 2C6F 250
      fold 2C70 252
      fold 2C72 2C73
      fold 2C75 2C76
      fold 2C7E 23F
      fold 2C7F 240
      fold 2C80 2C81
      fold 2C82 2C83
      fold 2C84 2C85
      fold 2C86 2C87
      fold 2C88 2C89
      fold 2C8A 2C8B
      fold 2C8C 2C8D
      fold 2C8E 2C8F
      fold 2C90 2C91
      fold 2C92 2C93
      fold 2C94 2C95
      fold 2C96 2C97
      fold 2C98 2C99
      fold 2C9A 2C9B
      fold 2C9C 2C9D
      fold 2C9E 2C9F
      fold 2CA0 2CA1
      fold 2CA2 2CA3
      fold 2CA4 2CA5
      fold 2CA6 2CA7
      fold 2CA8 2CA9
      fold 2CAA 2CAB
      fold 2CAC 2CAD
      fold 2CAE 2CAF
      fold 2CB0 2CB1
      fold 2CB2 2CB3
      fold 2CB4 2CB5
      fold 2CB6 2CB7
      fold 2CB8 2CB9
      fold 2CBA 2CBB
      fold 2CBC 2CBD
      fold 2CBE 2CBF
      fold 2CC0 2CC1
      fold 2CC2 2CC3
      fold 2CC4 2CC5
      fold 2CC6 2CC7
      fold 2CC8 2CC9
      fold 2CCA 2CCB
      fold 2CCC 2CCD
      fold 2CCE 2CCF
      fold 2CD0 2CD1
      fold 2CD2 2CD3
      fold 2CD4 2CD5
      fold 2CD6 2CD7
      fold 2CD8 2CD9
      fold 2CDA 2CDB
      fold 2CDC 2CDD
      fold 2CDE 2CDF
      fold 2CE0 2CE1
      fold 2CE2 2CE3
      fold 2CEB 2CEC
      fold 2CED 2CEE
      fold 2CF2 2CF3
      fold A640 A641
      fold A642 A643
      fold A644 A645
      fold A646 A647
      fold A648 A649
      fold A64A A64B
      fold A64C A64D
      fold A64E A64F
      fold A650 A651
      fold A652 A653
      fold A654 A655
      fold A656 A657
      fold A658 A659
      fold A65A A65B
      fold A65C A65D
      fold A65E A65F
      fold A660 A661
      fold A662 A663
      fold A664 A665
      fold A666 A667
      fold A668 A669
      fold A66A A66B
      fold A66C A66D
      fold A680 A681
      fold A682 A683
      fold A684 A685
      fold A686 A687
      fold A688 A689
      fold A68A A68B
      fold A68C A68D
      fold A68E A68F
      fold A690 A691
      fold A692 A693
      fold A694 A695
      fold A696 A697
      fold A698 A699
      fold A69A A69B
      fold A722 A723
      fold A724 A725
      fold A726 A727
      fold A728 A729
      fold A72A A72B
      fold A72C A72D
      fold A72E A72F
      fold A732 A733
      fold A734 A735
      fold A736 A737
      fold A738 A739
      fold A73A A73B
      fold A73C A73D
      fold A73E A73F
      fold A740 A741
      fold A742 A743
      fold A744 A745
      fold A746 A747
      fold A748 A749
      fold A74A A74B
      fold A74C A74D
      fold A74E A74F
      fold A750 A751
      fold A752 A753
      fold A754 A755
      fold A756 A757
      fold A758 A759
      fold A75A A75B
      fold A75C A75D
      fold A75E A75F
      fold A760 A761
      fold A762 A763
      fold A764 A765
      fold A766 A767
      fold A768 A769
      fold A76A A76B
      fold A76C A76D
      fold A76E A76F
      fold A779 A77A
      fold A77B A77C
      fold A77D 1D79
      fold A77E A77F
      fold A780 A781
      fold A782 A783
      fold A784 A785
      fold A786 A787
      fold A78B A78C
      fold A78D 265
      fold A790 A791
      fold A792 A793
      fold A796 A797
      fold A798 A799
      fold A79A A79B
      fold A79C A79D
      fold A79E A79F
      fold A7A0 A7A1
      fold A7A2 A7A3
      fold A7A4 A7A5
      fold A7A6 A7A7
      fold A7A8 A7A9
      fold A7AA 266
      fold A7AB 25C
      fold A7AC 261
      fold A7AD 26C
      fold A7AE 26A
      fold A7B0 29E
      fold A7B1 287
      fold A7B2 29D
      fold A7B3 AB53
      fold A7B4 A7B5
      fold A7B6 A7B7
      fold A7B8 A7B9
      fold A7BA A7BB
      fold A7BC A7BD
      fold A7BE A7BF
      fold A7C0 A7C1
      fold A7C2 A7C3
      fold A7C4 A794
      fold A7C5 282
      fold A7C6 1D8E
      fold A7C7 A7C8
      fold A7C9 A7CA
      fold A7CB 264
      fold A7CC A7CD
      fold A7D0 A7D1
      fold A7D6 A7D7
      fold A7D8 A7D9
      fold A7DA A7DB
      fold A7DC 19B
      fold A7F5 A7F6
      fold AB70 13A0
      fold AB71 13A1
      fold AB72 13A2
      fold AB73 13A3
      fold AB74 13A4
      fold AB75 13A5
      fold AB76 13A6
      fold AB77 13A7
      fold AB78 13A8
      fold AB79 13A9
      fold AB7A 13AA
      fold AB7B 13AB
      fold AB7C 13AC
      fold AB7D 13AD
      fold AB7E 13AE
      fold AB7F 13AF
      fold AB80 13B0
      fold AB81 13B1
      fold AB82 13B2
      fold AB83 13B3
      fold AB84 13B4
      fold AB85 13B5
      fold AB86 13B6
      fold AB87 13B7
      fold AB88 13B8
      fold AB89 13B9
      fold AB8A 13BA
      fold AB8B 13BB
      fold AB8C 13BC
      fold AB8D 13BD
      fold AB8E 13BE
      fold AB8F 13BF
      fold AB90 13C0
      fold AB91 13C1
      fold AB92 13C2
      fold AB93 13C3
      fold AB94 13C4
      fold AB95 13C5
      fold AB96 13C6
      fold AB97 13C7
      fold AB98 13C8
      fold AB99 13C9
      fold AB9A 13CA
      fold AB9B 13CB
      fold AB9C 13CC
      fold AB9D 13CD
      fold AB9E 13CE
      fold AB9F 13CF
      fold ABA0 13D0
      fold ABA1 13D1
      fold ABA2 13D2
      fold ABA3 13D3
      fold ABA4 13D4
      fold ABA5 13D5
      fold ABA6 13D6
      fold ABA7 13D7
      fold ABA8 13D8
      fold ABA9 13D9
      fold ABAA 13DA
      fold ABAB 13DB
      fold ABAC 13DC
      fold ABAD 13DD
      fold ABAE 13DE
      fold ABAF 13DF
      fold ABB0 13E0
      fold ABB1 13E1
      fold ABB2 13E2
      fold ABB3 13E3
      fold ABB4 13E4
      fold ABB5 13E5
      fold ABB6 13E6
      fold ABB7 13E7
      fold ABB8 13E8
      fold ABB9 13E9
      fold ABBA 13EA
      fold ABBB 13EB
      fold ABBC 13EC
      fold ABBD 13ED
      fold ABBE 13EE
      fold ABBF 13EF
      fold FB00 66 66
      fold FB01 66 69
      fold FB02 66 6C
      fold FB03 66 66 69
      fold FB04 66 66 6C
      fold FB05 73 74
      fold FB06 73 74
      fold FB13 574 576
      fold FB14 574 565
      fold FB15 574 56B
      fold FB16 57E 576
      fold FB17 574 56D
      fold FF21 FF41
      fold FF22 FF42
      fold FF23 FF43
      fold FF24 FF44
      fold FF25 FF45
      fold FF26 FF46
      fold FF27 FF47
      fold FF28 FF48
      fold FF29 FF49
      fold FF2A FF4A
      fold FF2B FF4B
      fold FF2C FF4C
      fold FF2D FF4D
      fold FF2E FF4E
      fold FF2F FF4F
      fold FF30 FF50
      fold FF31 FF51
      fold FF32 FF52
      fold FF33 FF53
      fold FF34 FF54
      fold FF35 FF55
      fold FF36 FF56
      fold FF37 FF57
      fold FF38 FF58
      fold FF39 FF59
      fold FF3A FF5A
      fold 10400 10428
      fold 10401 10429
      fold 10402 1042A
      fold 10403 1042B
      fold 10404 1042C
      fold 10405 1042D
      fold 10406 1042E
      fold 10407 1042F
      fold 10408 10430
      fold 10409 10431
      fold 1040A 10432
      fold 1040B 10433
      fold 1040C 10434
      fold 1040D 10435
      fold 1040E 10436
      fold 1040F 10437
      fold 10410 10438
      fold 10411 10439
      fold 10412 1043A
      fold 10413 1043B
      fold 10414 1043C
      fold 10415 1043D
      fold 10416 1043E
      fold 10417 1043F
      fold 10418 10440
      fold 10419 10441
      fold 1041A 10442
      fold 1041B 10443
      fold 1041C 10444
      fold 1041D 10445
      fold 1041E 10446
      fold 1041F 10447
      fold 10420 10448
      fold 10421 10449
      fold 10422 1044A
      fold 10423 1044B
      fold 10424 1044C
      fold 10425 1044D
      fold 10426 1044E
      fold 10427 1044F
      fold 104B0 104D8
      fold 104B1 104D9
      fold 104B2 104DA
      fold 104B3 104DB
      fold 104B4 104DC
      fold 104B5 104DD
      fold 104B6 104DE
      fold 104B7 104DF
      fold 104B8 104E0
      fold 104B9 104E1
      fold 104BA 104E2
      fold 104BB 104E3
      fold 104BC 104E4
      fold 104BD 104E5
      fold 104BE 104E6
      fold 104BF 104E7
      fold 104C0 104E8
      fold 104C1 104E9
      fold 104C2 104EA
      fold 104C3 104EB
      fold 104C4 104EC
      fold 104C5 104ED
      fold 104C6 104EE
      fold 104C7 104EF
      fold 104C8 104F0
      fold 104C9 104F1
      fold 104CA 104F2
      fold 104CB 104F3
      fold 104CC 104F4
      fold 104CD 104F5
      fold 104CE 104F6
      fold 104CF 104F7
      fold 104D0 104F8
      fold 104D1 104F9
      fold 104D2 104FA
      fold 104D3 104FB
      fold 10570 10597
      fold 10571 10598
      fold 10572 10599
      fold 10573 1059A
      fold 10574 1059B
      fold 10575 1059C
      fold 10576 1059D
      fold 10577 1059E
      fold 10578 1059F
      fold 10579 105A0
      fold 1057A 105A1
      fold 1057C 105A3
      fold 1057D 105A4
      fold 1057E 105A5
      fold 1057F 105A6
      fold 10580 105A7
      fold 10581 105A8
      fold 10582 105A9
      fold 10583 105AA
      fold 10584 105AB
      fold 10585 105AC
      fold 10586 105AD
      fold 10587 105AE
      fold 10588 105AF
      fold 10589 105B0
      fold 1058A 105B1
      fold 1058C 105B3
      fold 1058D 105B4
      fold 1058E 105B5
      fold 1058F 105B6
      fold 10590 105B7
      fold 10591 105B8
      fold 10592 105B9
      fold 10594 105BB
      fold 10595 105BC
      fold 10C80 10CC0
      fold 10C81 10CC1
      fold 10C82 10CC2
      fold 10C83 10CC3
      fold 10C84 10CC4
      fold 10C85 10CC5
      fold 10C86 10CC6
      fold 10C87 10CC7
      fold 10C88 10CC8
      fold 10C89 10CC9
      fold 10C8A 10CCA
      fold 10C8B 10CCB
      fold 10C8C 10CCC
      fold 10C8D 10CCD
      fold 10C8E 10CCE
      fold 10C8F 10CCF
      fold 10C90 10CD0
      fold 10C91 10CD1
      fold 10C92 10CD2
      fold 10C93 10CD3
      fold 10C94 10CD4
      fold 10C95 10CD5
      fold 10C96 10CD6
      fold 10C97 10CD7
      fold 10C98 10CD8
      fold 10C99 10CD9
      fold 10C9A 10CDA
      fold 10C9B 10CDB
      fold 10C9C 10CDC
      fold 10C9D 10CDD
      fold 10C9E 10CDE
      fold 10C9F 10CDF
      fold 10CA0 10CE0
      fold 10CA1 10CE1
      fold 10CA2 10CE2
      fold 10CA3 10CE3
      fold 10CA4 10CE4
      fold 10CA5 10CE5
      fold 10CA6 10CE6
      fold 10CA7 10CE7
      fold 10CA8 10CE8
      fold 10CA9 10CE9
      fold 10CAA 10CEA
      fold 10CAB 10CEB
      fold 10CAC 10CEC
      fold 10CAD 10CED
      fold 10CAE 10CEE
      fold 10CAF 10CEF
      fold 10CB0 10CF0
      fold 10CB1 10CF1
      fold 10CB2 10CF2
      fold 10D50 10D70
      fold 10D51 10D71
      fold 10D52 10D72
      fold 10D53 10D73
      fold 10D54 10D74
      fold 10D55 10D75
      fold 10D56 10D76
      fold 10D57 10D77
      fold 10D58 10D78
      fold 10D59 10D79
      fold 10D5A 10D7A
      fold 10D5B 10D7B
      fold 10D5C 10D7C
      fold 10D5D 10D7D
      fold 10D5E 10D7E
      fold 10D5F 10D7F
      fold 10D60 10D80
      fold 10D61 10D81
      fold 10D62 10D82
      fold 10D63 10D83
      fold 10D64 10D84
      fold 10D65 10D85
      fold 118A0 118C0
      fold 118A1 118C1
      fold 118A2 118C2
      fold 118A3 118C3
      fold 118A4 118C4
      fold 118A5 118C5
      fold 118A6 118C6
      fold 118A7 118C7
      fold 118A8 118C8
      fold 118A9 118C9
      fold 118AA 118CA
      fold 118AB 118CB
      fold 118AC 118CC
      fold 118AD 118CD
      fold 118AE 118CE
      fold 118AF 118CF
      fold 118B0 118D0
      fold 118B1 118D1
      fold 118B2 118D2
      fold 118B3 118D3
      fold 118B4 118D4
      fold 118B5 118D5
      fold 118B6 118D6
      fold 118B7 118D7
      fold 118B8 118D8
      fold 118B9 118D9
      fold 118BA 118DA
      fold 118BB 118DB
      fold 118BC 118DC
      fold 118BD 118DD
      fold 118BE 118DE
      fold 118BF 118DF
      fold 16E40 16E60
      fold 16E41 16E61
      fold 16E42 16E62
      fold 16E43 16E63
      fold 16E44 16E64
      fold 16E45 16E65
      fold 16E46 16E66
      fold 16E47 16E67
      fold 16E48 16E68
      fold 16E49 16E69
      fold 16E4A 16E6A
      fold 16E4B 16E6B
      fold 16E4C 16E6C
      fold 16E4D 16E6D
      fold 16E4E 16E6E
      fold 16E4F 16E6F
      fold 16E50 16E70
      fold 16E51 16E71
      fold 16E52 16E72
      fold 16E53 16E73
      fold 16E54 16E74
      fold 16E55 16E75
      fold 16E56 16E76
      fold 16E57 16E77
      fold 16E58 16E78
      fold 16E59 16E79
      fold 16E5A 16E7A
      fold 16E5B 16E7B
      fold 16E5C 16E7C
      fold 16E5D 16E7D
      fold 16E5E 16E7E
      fold 16E5F 16E7F
      fold 1E900 1E922
      fold 1E901 1E923
      fold 1E902 1E924
      fold 1E903 1E925
      fold 1E904 1E926
      fold 1E905 1E927
      fold 1E906 1E928
      fold 1E907 1E929
      fold 1E908 1E92A
      fold 1E909 1E92B
      fold 1E90A 1E92C
      fold 1E90B 1E92D
      fold 1E90C 1E92E
      fold 1E90D 1E92F
      fold 1E90E 1E930
      fold 1E90F 1E931
      fold 1E910 1E932
      fold 1E911 1E933
      fold 1E912 1E934
      fold 1E913 1E935
      fold 1E914 1E936
      fold 1E915 1E937
      fold 1E916 1E938
      fold 1E917 1E939
      fold 1E918 1E93A
      fold 1E919 1E93B
      fold 1E91A 1E93C
      fold 1E91B 1E93D
      fold 1E91C 1E93E
      fold 1E91D 1E93F
      fold 1E91E 1E940
      fold 1E91F 1E941
      fold 1E920 1E942
      fold 1E921 1E943
      recent 897 897
      recent 1B4E 1B4F
      recent 1B7F 1B7F
      recent 1C89 1C8A
      recent 2427 2429
      recent 2FFC 2FFF
      recent 31E4 31E5
      recent 31EF 31EF
      recent A7CB A7CD
      recent A7DA A7DC
      recent 105C0 105F3
      recent 10D40 10D65
      recent 10D69 10D85
      recent 10D8E 10D8F
      recent 10EC2 10EC4
      recent 10EFC 10EFC
      recent 11380 11389
      recent 1138B 1138B
      recent 1138E 1138E
      recent 11390 113B5
      recent 113B7 113C0
      recent 113C2 113C2
      recent 113C5 113C5
      recent 113C7 113CA
      recent 113CC 113D5
      recent 113D7 113D8
      recent 113E1 113E2
      recent 116D0 116E3
      recent 11BC0 11BE1
      recent 11BF0 11BF9
      recent 11F5A 11F5A
      recent 13460 143FA
      recent 16100 16139
      recent 16D40 16D79
      recent 18CFF 18CFF
      recent 1CC00 1CCF9
      recent 1CD00 1CEB3
      recent 1E5D0 1E5FA
      recent 1E5FF 1E5FF
      recent 1F8B2 1F8BB
      recent 1F8C0 1F8C1
      recent 1FA89 1FA89
      recent 1FA8F 1FA8F
      recent 1FABE 1FABE
      recent 1FAC6 1FAC6
      recent 1FADC 1FADC
      recent 1FADF 1FADF
      recent 1FAE9 1FAE9
      recent 1FBCB 1FBEF
      recent 2EBF0 2EE5D
      pair 105C9 105D2 307
      pair 105E4 105DA 307
      pair 11383 11382 113C9
      pair 11385 11384 113BB
      pair 1138E 1138B 113C2
      pair 11391 11390 113C9
      pair 113C5 113C2 113C2
      pair 113C7 113C2 113B8
      pair 113C8 113C2 113C9
      pair 16121 1611E 1611E
      pair 16122 1611E 16129
      pair 16123 1611E 1611F
      pair 16124 16129 1611F
      pair 16125 1611E 16120
      pair 16126 16121 1611F
      pair 16127 16122 1611F
      pair 16128 16121 16120
      pair 16D68 16D67 16D67
      pair 16D69 16D63 16D67
      pair 16D6A 16D69 16D67
      """;

  private Unicode16Data() {}
}
