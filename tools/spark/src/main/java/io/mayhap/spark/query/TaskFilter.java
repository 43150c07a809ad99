package io.mayhap.spark.query;

import io.mayhap.FilterFile;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Predicate;
import org.apache.spark.TaskContext;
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

  private transient @Nullable FilterFile borrowed;

  TaskFilter(PinnedFilter asked) {
    this.asked = asked;
  }

  public boolean test(long key) {
    FilterFile filter = borrowed;
    return filter != null ? filter.mayContain(key) : borrowFor(first -> first.mayContain(key));
  }

  /** Takes the bytes as they are: a Java string would change malformed ones. */
  public boolean test(UTF8String key) {
    return test(key.getBytes(), true);
  }

  public boolean test(byte[] key) {
    return test(key, false);
  }

  private boolean test(byte[] key, boolean written) {
    FilterFile filter = borrowed;
    return filter != null
        ? passes(filter, key, written)
        : borrowFor(first -> passes(first, key, written));
  }

  private static boolean passes(FilterFile filter, byte[] key, boolean written) {
    try {
      if (!written) {
        return filter.mayContain(key);
      }
      // Spark joins a string to the binary value of its bytes, which may be a raw key.
      return filter.mayContainUtf8(key, 0, key.length)
          || (key.length == filter.info().keyLength() && filter.mayContain(key));
    } catch (IllegalArgumentException ignored) {
      // The file can say nothing of a value that is not a key, so the join must decide.
      return true;
    }
  }

  private boolean borrowFor(Predicate<FilterFile> question) {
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
        return question.test(loan.filter());
      }
    }
    borrowed = loan.filter();
    TaskCompletionListener giveBack =
        unused -> {
          borrowed = null;
          loan.close();
        };
    task.addTaskCompletionListener(giveBack);
    return question.test(loan.filter());
  }
}
