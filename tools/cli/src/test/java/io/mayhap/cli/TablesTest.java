package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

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

  @Test
  void anotherDelimiterCanBeNamed() throws IOException {
    assertThat(built("a|b\n1,5|2\n", "--column", "b", "--delimiter", "|")).isEqualTo(built("2"));
  }
}
