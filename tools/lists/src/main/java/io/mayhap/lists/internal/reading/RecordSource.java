package io.mayhap.lists.internal.reading;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.text.Top;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Turns one unpacked file into records, each with its key. Nothing after it knows the format. */
interface RecordSource extends Closeable {
  /** The first keys, from which a key type is proposed. It takes no record. */
  Top top() throws IOException, Misfit;

  /** Is called once the key type is known, before the first batch is asked for. */
  void start(FormChooser forms) throws IOException, Misfit;

  /** Null at the end. */
  @Nullable Batch next() throws IOException, Misfit;

  @Override
  default void close() throws IOException {}
}
