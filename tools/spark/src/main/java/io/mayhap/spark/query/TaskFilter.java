package io.mayhap.spark.query;

import io.mayhap.FilterFile;
import io.mayhap.FilterStore;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.execution.SQLExecution;
import org.apache.spark.unsafe.types.UTF8String;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;

/**
 * Answers for one task, which gets its own by deserializing it. It borrows the executor's copy of
 * the file at the first row, and gives it back as the task ends. Generated code calls it.
 */
public final class TaskFilter implements Serializable {
  private static final long serialVersionUID = 1;

  private final PinnedFilter asked;

  /** Stands for the query where Spark gives it no number. */
  private final String fallbackQuery = UUID.randomUUID().toString();

  private transient @Nullable Loan borrowed;

  TaskFilter(PinnedFilter asked) {
    this.asked = asked;
  }

  public boolean test(long key) {
    Loan loan = borrowed;
    return loan != null
        ? loan.filter().mayContain(key)
        : ask(first -> first.filter().mayContain(key));
  }

  /** Takes the bytes as they are: a Java string would change malformed ones. */
  public boolean test(UTF8String key) {
    return ask(loan -> passes(loan.filter(), key.getBytes(), true));
  }

  public boolean test(byte[] key) {
    return ask(loan -> passes(loan.filter(), key, false));
  }

  public ArrayData which(long key) {
    return array(ask(loan -> loan.store().which(key)));
  }

  public ArrayData which(UTF8String key) {
    return array(ask(loan -> passing(loan.store(), key.getBytes(), true)));
  }

  public ArrayData which(byte[] key) {
    return array(ask(loan -> passing(loan.store(), key, false)));
  }

  private boolean passes(FilterFile filter, byte[] key, boolean written) {
    try {
      return (written && filter.mayContainUtf8(key, 0, key.length))
          || (mayBeRaw(key, written) && filter.mayContain(key));
    } catch (IllegalArgumentException ignored) {
      // The file can say nothing of a value that is not a key, so the join must decide.
      return true;
    }
  }

  /** The members for which {@link #passes} is true. */
  private List<String> passing(FilterStore store, byte[] key, boolean written) {
    try {
      List<String> asText = written ? store.whichUtf8(key, 0, key.length) : List.of();
      return mayBeRaw(key, written)
          ? Stream.concat(asText.stream(), store.which(key).stream()).distinct().toList()
          : asText;
    } catch (IllegalArgumentException ignored) {
      return store.names();
    }
  }

  /** Spark joins a string to the binary value of its bytes, which may be a raw key. */
  private boolean mayBeRaw(byte[] key, boolean written) {
    return !written || key.length == asked.keyLength();
  }

  private static ArrayData array(List<String> names) {
    return new GenericArrayData(
        names.stream().map(UTF8String::fromString).sorted(UTF8String::binaryCompare).toArray());
  }

  private <T> T ask(Function<Loan, T> question) {
    return borrowed != null ? question.apply(borrowed) : borrowFor(question);
  }

  private <T> T borrowFor(Function<Loan, T> question) {
    TaskContext task = TaskContext.get();
    String query = task == null ? null : task.getLocalProperty(SQLExecution.EXECUTION_ID_KEY());
    Loan loan;
    try {
      loan =
          LocalCopies.SHARED.borrow(
              asked.file(), asked.member(), Objects.requireNonNullElse(query, fallbackQuery));
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
    if (task == null) {
      // The driver tests rows that it holds itself, and the values of a table's partitions.
      try (loan) {
        return question.apply(loan);
      }
    }
    borrowed = loan;
    TaskCompletionListener giveBack =
        unused -> {
          borrowed = null;
          loan.close();
        };
    task.addTaskCompletionListener(giveBack);
    return question.apply(loan);
  }
}
