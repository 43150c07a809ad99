package io.mayhap.lists;

import static io.mayhap.lists.KeyListTest.listOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;

class HostQueriesTest extends HostListTest {
  private static String answersTo(KeyList queries) throws IOException {
    var seen = new StringJoiner(" ");
    queries.ask(
        build("||a.example^\n192.0.2.0/24\n2001:db8::/32").filter(),
        answers -> {
          while (answers.next()) {
            seen.add(answers.isBlank() ? "blank" : answers.answer().toString());
          }
          return true;
        });
    return seen.toString();
  }

  @Test
  void aLineIsANameAnAddressAUrlOrAnEmailAddress() throws IOException {
    assertThat(
            answersTo(
                listOf(
                    """
                    \tX.a.example.\r
                    https://a.example:8443/?q=1,2
                    ann@a.example
                    192.0.2.7:80
                    [2001:db8::1]:53
                    a.exam\u200Bple

                    # note
                    b.example
                    """)))
        .isEqualTo("MAYBE MAYBE MAYBE MAYBE MAYBE MAYBE blank blank NO");
  }

  @Test
  void aRuleARowOrADoubtfulAddressIsAnErrorAndNeverNo() throws IOException {
    assertThat(
            answersTo(
                listOf("0.0.0.0 a.example\n||a.example^\n1,a.example\n192.0.2.0/24\n0xc0.0.2.7\n")))
        .isEqualTo("ERROR ERROR ERROR ERROR ERROR");
  }

  @Test
  void aLogIsAskedByItsUrlOrAddressColumn() throws IOException {
    String log =
        """
        client,url
        192.0.2.7,http://b.example/
        198.51.100.1,"http://a.example/?x,y"
        ,
        ::1,
        """;
    assertThat(answersTo(listOf(log).withColumn("url"))).isEqualTo("HEADER NO MAYBE NO");
    assertThat(answersTo(listOf(log).withColumn("client"))).isEqualTo("HEADER MAYBE NO NO");
  }

  @Test
  void aLineThatNamesAHostIsNoComment() throws IOException {
    String lines =
        """
        !ann@a.example
        !ann@b.example
        !ann@127.1
        #ann@a.example
        //a.example/x
        ! by ann@a.example
        // a.example
        #a.example
        """;
    assertThat(answersTo(listOf(lines))).isEqualTo("MAYBE NO ERROR ERROR ERROR blank blank blank");
  }
}
