package io.mayhap.cli;

import picocli.CommandLine.TypeConversionException;

/** Tells the launcher which heap fits {@code --memory}, since a JVM cannot set its own. */
public final class HeapOptions {
  private HeapOptions() {}

  /**
   * Takes the option's value. For a wrong one it prints nothing, and the command then refuses it.
   */
  public static void main(String[] arguments) {
    try {
      System.out.println(MemoryBudget.parse(arguments[0]).heapOptions());
    } catch (TypeConversionException toldByTheCommand) {
      // Its message there names the option and the help.
    }
  }
}
