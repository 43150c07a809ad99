package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterFile;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TablesTest extends CommandTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "name,id\nAda,1\nBob,2\n",
        "name;ID\r\nAda, Countess;1\r\nBob;2",
        "name\t Id \nA,d;a\t1\nBob\t2\n",
        "name,id\rAda,1\rBob,2\r",
        "\"name\",\"id\"\n\"A \"\"d\"\",\na\",\"1\"\n\"Bob\",\"2\"\n",
        "\"full\nname\",id\nAda,1\nBob,2\n",
        "name, \"id\"\nAda, \"1\"\nBob, 2\n",
        "Customers, by id\n\nname,id\nAda,1\n\n,\nBob,2\n\n",
        "Report 2026,\n,\nname,id\nAda,1\nBob,2\n",
        "ID,,\n\nname,id,x\nAda,1,\nBob,2,\n",
        "name|id\nAda, Countess|1\nBob|2\n",
        "name,id\nAda,1,\nBob,2,\n",
        "# made by a, b and c\nname,id\n# under, it\nAda,1\n#between\nBob,2\n#\n## a,b,c,d\n",
        " name | id \n------+----\n A|da |  1\n Bob  |  2\n(2 rows)\n\n",
        "name|id\nAda|1\nBob|2\n(2 rows)\n",
        "+------+----+\n| name | id |\n+------+----+\n| \"Ada |  1 |\n| Bob\" |  2 |\n+------+----+\n2 rows in set (0.00 sec)\n",
        "| name | id |\n|:--|--:|\n| Ada | 1 |\n| Bob | 2 |\n",
        "sep=;\nname;id\nAda;1\nBob;2\n",
        "name,id,note\nAda,1\nEve,,new\nBob,2,,\n",
        "\uFEFFname,id\nAda,1\n\uFEFFname,id\nBob,2\n"
      })
  void everySavedFormGivesTheSameKeysByNameAndByNumber(String table) throws IOException {
    byte[] numbers = built("1\n2\n", "--key-type", "u64");
    assertThat(built(table, "--column", "id", "--key-type", "u64")).isEqualTo(numbers);
    assertThat(built(table, "--column", "2", "--key-type", "u64")).isEqualTo(numbers);
    query(table, "--column", "id", "-c").prints("2\n");

    byte[] text = built("1\n2\n");
    assertThat(built(table, "--column", "id")).isEqualTo(text);
    build(table, "--column", "2", "--header").succeeds();
    query("1\n2\nAda\n", "-c").prints("2\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Start,End,n\n192.0.2.0,192.0.2.255,24\n2001:db8::1,2001:db8::9,0\n198.51.100.7,,1\n",
        "# Start\tEnd\tn\n192.0.2.0\t192.0.2.255\t24\n2001:db8::1\t2001:db8::9\t0\n198.51.100.7\tNULL\t1\n"
      })
  void anEndColumnGivesRanges(String table) throws IOException {
    byte[] ranges = built("192.0.2.0/24\n2001:db8::1-2001:db8::9\n198.51.100.7\n");
    assertThat(built(table, "--column", "start", "--end-column", "end")).isEqualTo(ranges);
    assertThat(built(table, "--column", 1, "--end-column", 2)).isEqualTo(ranges);
    assertThat(built(table, "--column", "start", "--end-column", 2)).isEqualTo(ranges);

    String more = "Start,End\n203.0.113.1,203.0.113.9\n";
    pipe(more, "update", filter(), "--add", "-", "--column", 1, "--end-column", 2).succeeds();
    holds("203.0.113.5", "192.0.2.77");
  }

  @Test
  void aRangeThatIsNotWholeIsAnError() {
    Object[] columns = {"--column", "a", "--end-column", "b"};
    build("a,b\n192.0.2.9,192.0.2.1\n", columns).failsWith("line 2");
    build("a,b\n192.0.2.1,2001:db8::1\n", columns).failsWith("line 2");
    build("a,b\n,192.0.2.1\n", columns).failsWith("line 2", "two addresses");
    build("a,b\na.example,b.example\n", columns).failsWith("line 2", "two addresses");
    build("a,b\n16777216,16777471\n", columns).failsWith("line 2", "two addresses");
    build("n,a,b\n1,192.0.2.1,192.0.2.2\n2,192.0.2.7\n", columns).failsWith("line 3");
    build("a,c\n192.0.2.1,192.0.2.9\n", columns).failsWith("named \"b\"");
    build("192.0.2.1,192.0.2.9\n", "--column", 1, "--end-column", 3).failsWith("no column 3");
    build("192.0.2.1,192.0.2.9\n", "--column", 1, "--end-column", 1).failsWith("of their own");
    build("192.0.2.1,192.0.2.9\n", "--end-column", 2).failsWith("needs --column");
    build("a,b\n1,2\n", columns, "--key-type", "u64").failsWith("host filter");
    build("a.example").succeeds();
    query("a,b\n192.0.2.1,192.0.2.9\n", columns).failsWith("added to a host filter");
  }

  @Test
  void aCellKeepsALoneCrAndTwoQuotesCanBeAKey() throws IOException {
    for (String ending : new String[] {"\n", "\r\n", "\r"}) {
      build(String.join(ending, "id,key", "1,\"a\rb\"", "2,c", ""), "--column", "key").succeeds();
      holdsExactly("a\rb", "c");
    }
    build("key\r" + lines("k%d", 100_000).replace('\n', '\r'), "--column", "key").succeeds();
    assertThat(FilterFile.readInfo(filter()).keys()).isEqualTo(100_000);
    for (String dialect : new String[] {"postgres", "mysql", "plain"}) {
      build("a\n\"\"\nb\n", "--column", 1, "--dialect", dialect).succeeds();
      holdsExactly("a", "\"\"", "b");
    }
    build("a\n\"\"\nb\n", "--column", 1).succeeds();
    holds("\"\"");
  }

  @Test
  void aNullAmongHostsIsNoKey() throws IOException {
    String table = "id\thost\n1\tNULL\n2\ta.example\n3\t\\N\n";
    assertThat(build(table, "--column", "host").succeeds().err()).contains("2 rows with no key");
    holdsExactly("A.example");
    query(table, "--column", "host", "-c").prints("1\n");
  }

  @Test
  void aNameBesideAnEmailAddressIsRefusedAsInAPlainList() {
    build("id,email\n1,bo@mail.example\n2,Ann Lee <ann@mail.example>\n", "--column", "email")
        .failsWith("line 3");
    build(
            "id,email\n" + lines("1,u%d@x.org", 20_000) + "2,Ann <ann@mail.xyz>\n",
            "--column",
            "email")
        .failsWith("line 20002");
  }

  @Test
  void aSpreadsheetsUnicodeTextIsRead() throws IOException {
    byte[] table = "\uFEFFGröße\tn\r\nVoilà\t1\r\nÅ\t2\r\n".getBytes(UTF_16LE);
    assertThat(built(table, "--column", "GRÖßE")).isEqualTo(built("Voilà\nÅ\n"));
  }

  @Test
  void theCellsOfASingleColumnMayHoldAnyDelimiter() {
    build("name\nSmith, Jo\na;b\n\"c,d\"\nname\n", "--column", "name").succeeds();
    query("Smith, Jo\na;b\nc,d\nname\nSmith\n", "-c").prints("4\n");
  }

  @Test
  void aNumberedColumnNeverLosesItsFirstRow() {
    build("ada,1\nbob,2\n", "--column", 1).succeeds();
    query("ada\nbob\n", "-c").prints("2\n");
    build("Title\n,id\n0,ada\n1,bob\n", "--column", 2, "--header").succeeds();
    query("id\nada\nbob\n").prints("ada\nbob\n");
    build("1.23457E+18,a\n2,b\n", "--column", 1, "--key-type", "u64").failsWith("line 1");
    build("12x,a\n2,b\n", "--column", 1, "--key-type", "u64").failsWith("line 1");
  }

  @Test
  void queryKeepsTheHeaderAndPrintsWholeRowsAsWritten() {
    build("1\n3\n").succeeds();
    String table = "Title\r\nid;\"note\"\r\n1;\"two\r\nlines\"\r\n2;b\r\n;none\r\n\r\n3; c";
    query(table, "--column", "ID").prints("id;\"note\"\n1;\"two\r\nlines\"\n3; c\n");
    query(table, "--column", "ID", "-v").prints("id;\"note\"\n2;b\n;none\n");
  }

  @Test
  void aLongTableKeepsItsOrderAndLineNumbers() {
    String table = "id,note\n" + lines("%d,\"a\nb\"", 60_000);
    build(table, "--column", "id", "--key-type", "u64").succeeds();
    query(table, "--column", "id").prints(table);
    query(table + "x,y\n", "--column", "id", "-c").failsWith("line 120002");
  }

  @Test
  void rowsWithNoKeyAreCounted() {
    assertThat(build("a,b\n1,x\n,y\n", "--column", "a").err()).contains("1 row with no key");
  }

  @Test
  void aTableThatCannotBeReadForCertainIsAnError() {
    build("a,b\n1,2\n", "--column", "c").failsWith("no column is named \"c\"", "a, b");
    build("a,b\n1,2\n", "--column", 3).failsWith("no column 3");
    build("a,b\n1,2\n", "--column", 0).failsWith("from 1");
    build("a,A\n1,2\n", "--column", "a").failsWith("columns 1 and 2");
    build("a,b\n1,\"2\n3,4\n", "--column", "a").failsWith("line 2", "never closed");
    build("a,b\nSmith, Jo,2\n", "--column", "b").failsWith("line 2", "3 cells");
    build("a,b\n1,2\n3;4\n", "--column", "b").failsWith("line 3", "one cell");
    build("a,b\n1,2\n3;4\n", "--column", "a").failsWith("line 3", "one cell");
    build("1,5;2\n3,5;4\n", "--column", 1).failsWith("--delimiter");
    build("id\n7\n1.23457E+18\n", "--column", "id", "--key-type", "u64")
        .failsWith("line 3", "spreadsheet");
    build("a,b\n\"" + lines("%0999d", 9000), "--column", "a").failsWith("line 2", "8 MiB");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,channel,E-mail\n1,phone,a@x.org\n2,email,b@x.org\n3,phone,c@x.org\n",
        "id,channel,E-mail\n1,email,a@x.org\n",
        "id,channel,E-mail\n\n1,phone,a@x.org\n\n2,email,b@x.org\n\n",
        "E-mail\na@x.org\nemail\nb@x.org\n",
        "id,E-mail\n1,phone\n\n3,email\n4,x\n"
      })
  void aRowOfDataIsNoHeader(String table) {
    build(table, "--column", "email").failsWith("no column is named \"email\"", "E-mail");
  }

  @Test
  void aRowWhoseCellsMayHaveMovedIsRefused() {
    build("email\na@x.org,\nb@x.org,Bob\n", "--column", "email").failsWith("line 2", "one column");
    build(lines("u%d@x.org", 99) + "b@x.org;Bob\n", "--column", 1).failsWith("line 100");
    for (String rows :
        new String[] {
          "2,Smith, Bo,b@x.org,\n",
          "2,Smith,Bo,b@x.org,\n",
          "2,Smith, Bo,b@x.org,\n3,Ng, Al,a@x.org,\n"
        }) {
      build("id,name,email,note\n" + rows, "--column", "email").failsWith("line 2", "5 cells");
    }
    build("1|a|x\n2|b|y\n3|two\nlines|z\n", "--column", 3).failsWith("line 3", "2 cells");
    build("id,name\n1,Ada\nname,id\nBob,2\n", "--column", "id").failsWith("line 3", "header");
    build(" id | name \n----+------\n  1 | a | b\n", "--column", "name")
        .failsWith("line 3", "a bar");
    for (String header : new String[] {"Name,Email", "id,email"}) {
      build("email,name\na@x.org,Ada\n" + header + "\nBob,b@x.org\n", "--column", "email")
          .failsWith("line 3", "header");
    }
    build("sunny1:500\nabc:7\n", "--column", 1).failsWith("--delimiter :");
  }

  @Test
  void aBarIsADelimiter() throws IOException {
    build("1001|alice", "--column", 1).succeeds();
    holdsExactly("1001");
  }

  @Test
  void aHeaderMayBeAComment() throws IOException {
    String table =
        "# scores, by address\n# address\thits\n# (approximate)\n192.0.2.1\t9\n192.0.2.2\t4\n# end\n";
    assertThat(build(table, "--column", "address").err()).contains("4 comments skipped");
    holdsExactly("192.0.2.1", "192.0.2.2");
    build(table, "--column", "hits", "--key-type", "u64").succeeds();
    holdsExactly("9", "4");
    build(table, "--column", 1, "--header").succeeds();
    holdsExactly("192.0.2.1", "192.0.2.2");
    build(table, "--column", 1).succeeds();
    holds("192.0.2.1", "192.0.2.2");
    build("# address hits\n192.0.2.1,9\n192.0.2.2,4\n", "--column", 1, "--header").succeeds();
    holdsExactly("192.0.2.1", "192.0.2.2");
  }

  @Test
  void aTableIsFoundUnderManyComments() throws IOException {
    String table = lines("# line %d, of the licence", 20_000) + "id,name\n1,Ada\n";
    build(table, "--column", "name").succeeds();
    holdsExactly("Ada");
    build(table, "--column", 2, "--header").succeeds();
    holdsExactly("Ada");
  }

  @Test
  void theOutputOfHashdeepIsRead() throws Exception {
    byte[] table =
        output("mkdir d; printf a >d/a; printf b >'d/b, c'; hashdeep -c md5,sha256 -r d");
    for (Object column : new Object[] {"md5", 2}) {
      build(table, "--column", column).succeeds();
      holdsExactly("0CC175B9C0F1B6A831C399E269772661", "92eb5ffee6ae2fec3ad71c777531578f");
    }
  }

  @Test
  void aRowThatStartsWithAHashIsNoComment() throws IOException {
    build("order,total\n#1001,9\n#A2,4\n# 3,1\n", "--column", "order").succeeds();
    holdsExactly("#1001", "#A2", "# 3");
    build("#1001,9\n#1002,4\n", "--column", 1).succeeds();
    holdsExactly("#1001", "#1002");
    build("order,total\nB1,9\n#A2\n#all done,thanks,bye\n", "--column", "order").succeeds();
    holdsExactly("B1", "#A2");
    build("pw\n\"a,b\"\n##secret\n# 1 fan\n#\n", "--column", "pw").succeeds();
    holdsExactly("a,b", "##secret", "# 1 fan", "#");
    build("id,tag\n1,a\n# 2, b\n", "--column", "tag").succeeds();
    holdsExactly("a", "b");
    build("tag\n#java\n# 1\n", "--column", "tag").succeeds();
    holdsExactly("#java", "# 1");
    build("order,total\n#1001,9\n", "--column", "order", "--key-type", "u64").failsWith("line 2");
    build("order,total\n#1001,9\n#1002,4,50\n", "--column", "order").failsWith("line 3");
  }

  @Test
  void idsThatPandasOrExcelDressedUpAreFound() throws IOException {
    String table = "id,n\n1001.0,a\n=\"00123\",b\n\"=\"\"007\"\"\",c\n";
    build(table, "--column", "id").succeeds();
    holds("1001", "1001.0", "00123", "007");
    build(table, "--column", "id", "--key-type", "u64").succeeds();
    holdsExactly("1001", "123", "7");
    build("1001\n00123\n007\n").succeeds();
    query(table, "--column", "id", "-c").prints("3\n");

    build("id\n7\n1.23457E+18\n", "--column", "id").failsWith("line 3", "spreadsheet");
    build("id\n9007199254740992.0\n", "--column", "id").failsWith("line 2", "as integers");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\t", ",", "|"})
  void aQuoteNeverSwallowsRowsInSilence(String delimiter) throws IOException {
    String table = "sku→name\nA1→\"Big\nA2→plain\nA3→Pipe 12\"\nA4→x\n".replace("→", delimiter);
    build(table, "--column", "sku").failsWith("line 2", "--dialect");
    build(table + "A5→\"a→b\"\n".replace("→", delimiter), "--column", "sku")
        .failsWith("line 2", "--dialect");
    for (String dialect : new String[] {"plain", "postgres"}) {
      build(table, "--column", "sku", "--dialect", dialect).succeeds();
      holdsExactly("A1", "A2", "A3", "A4");
    }
    build(table, "--column", "sku", "--dialect", "csv").succeeds();
    holdsExactly("A1", "A4");
    build("name\n\"Big\nplain\n12\"\n", "--column", "name").failsWith("line 2", "--dialect");
  }

  @ParameterizedTest
  @ValueSource(strings = {"postgres", "mysql"})
  void backslashesAreEscapesOnlyInADialectThatIsNamed(String dialect) throws IOException {
    String[] rows = {"1\tCORP\\\\ada\n", "2\t\\N\n", "3\t12\\\"\n"};
    for (String row : rows) {
      build(row, "--column", 2).failsWith("line 1", "--dialect");
    }
    assertThat(build(String.join("", rows), "--column", 2, "--dialect", dialect).err())
        .contains("1 row with no key");
    holdsExactly("CORP\\ada", "12\"");
  }

  @Test
  void aBackslashThatNoExportWritesIsJustThat() throws IOException {
    build("1\tCORP\\ada\n2\t\\\\server\\share\n", "--column", 2).succeeds();
    holdsExactly("CORP\\ada", "\\\\server\\share");
    build("1\tC:\\new\n2\tC:\\old\n", "--column", 2).succeeds();
    holdsExactly("C:\\new", "C:\\old");
    build("1,C:\\new\n", "--column", 2).succeeds();
    holdsExactly("C:\\new", "C:\new");
  }

  @Test
  void mysqlsEscapedDelimitersAndEnclosedCellsAreRead() throws IOException {
    build("a\\\tb\t1\nc\\\nd\t2\ne\rf\t3\n", "--column", 1, "--dialect", "mysql").succeeds();
    holdsExactly("a\tb", "c\nd", "e\rf");
    String enclosed = "\"1\",\"a,\\\"b\\\"\"\n\"2\",\\N\n";
    build(enclosed, "--column", 2, "--dialect", "mysql", "--delimiter", ",").succeeds();
    holdsExactly("a,\"b\"");
    build("Smith,Jo\nNg,Al\n", "--column", 1, "--dialect", "mysql").failsWith("--delimiter");
  }

  @Test
  void quotesThatMayBelongToAKeyGiveBothKeys() throws IOException {
    build("1\t\"Big\"\n2\tx\n", "--column", 2).succeeds();
    holdsExactly("Big", "\"Big\"", "x");
    build("\"n\"\t\"name\"\n1\t\"Big\"\n", "--column", "name").succeeds();
    holdsExactly("Big");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "A1,\"Big,1\nA2,x,2\n\nA3,12\",3\n",
        "A1,\"Big\nA2,x,2\nA3,12\",3\n",
        "A1,\"Big,1\nA2,\"\",2\nA3,12\",3\n"
      })
  void aQuoteThatAHandLeftOpenInRealCsvIsRefused(String rows) {
    build("sku,name,n\nA0,\"a, b\",0\n" + rows, "--column", "sku").failsWith("line 3", "--dialect");
  }

  @Test
  void anAddressOfTwoLinesIsOneCell() throws IOException {
    build("id,address\n1,\"12 High St\nLondon, UK\"\n2,x\n", "--column", "id").succeeds();
    holdsExactly("1", "2");
  }

  @Test
  void mysqlsQuotesNeverSpanRows() throws IOException {
    build(
            "A1,\"Big\nA2,\"x\"\nA3,Pipe 12\"\n",
            "--column",
            2,
            "--dialect",
            "mysql",
            "--delimiter",
            ",")
        .succeeds();
    holds("\"Big", "\"x\"", "Pipe 12\"");
  }

  @Test
  void aCommentedHeaderMayHaveSpacesBetweenItsNames() throws IOException {
    build("# ip hits\n192.0.2.1 9\n", "--column", "ip", "--delimiter", "space").succeeds();
    holdsExactly("192.0.2.1");
    build("# a,b\n".repeat(20_000) + "x,y\n", "--column", "b").succeeds();
    holds("y");
  }

  @Test
  void aSparseColumnOfDigestsIsHex() throws IOException {
    build(
            "id,sum\n" + "1,\n2,NULL\n".repeat(100) + "3,0cc175b9c0f1b6a831c399e269772661\n",
            "--column",
            "sum")
        .succeeds();
    holdsExactly("0CC175B9C0F1B6A831C399E269772661");
  }

  @Test
  void markdownsEscapedBarAndOtherDressedUpIdsAreRead() throws IOException {
    build("| k | n |\n|---|---|\n| p\\|q | 1 |\n| '00123 | 2 |\n| 1001.00 | 3 |\n", "--column", "k")
        .succeeds();
    holds("p|q", "00123", "1001");
  }

  @Test
  void anotherDelimiterCanBeNamed() throws IOException {
    assertThat(built("a|b\n1,5|2\n", "--column", "b", "--delimiter", "|")).isEqualTo(built("2"));
  }
}
