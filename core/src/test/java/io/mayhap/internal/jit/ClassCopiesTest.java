package io.mayhap.internal.jit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.lang.invoke.MethodHandles;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ClassCopiesTest {
  private final ClassCopies<String, Integer, Supplier<String>> copies =
      new ClassCopies<>(MethodHandles.lookup(), Repeated.class, Repeated::new);

  @Test
  void theFirstKindGetsTheTemplateAndEachOtherOneCopy() {
    assertThat(copies.create("first", "a", 1)).isExactlyInstanceOf(Repeated.class);
    Supplier<String> second = copies.create("second", "b", 2);
    assertThat(second.get()).isEqualTo("bb");
    assertThat(second).isNotInstanceOf(Repeated.class);
    assertThat(copies.create("third", "c", 3)).doesNotHaveSameClassAs(second);
    assertThat(copies.create("second", "d", 4)).hasSameClassAs(second);
    assertThat(copies.create("first", "e", 5)).isExactlyInstanceOf(Repeated.class);
  }

  @Test
  void aCopysConstructorThrowsWhatTheTemplatesDoes() {
    for (String kind : new String[] {"first", "second"}) {
      assertThatIllegalArgumentException().isThrownBy(() -> copies.create(kind, "a", -1));
    }
  }
}
