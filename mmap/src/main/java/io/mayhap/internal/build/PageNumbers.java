package io.mayhap.internal.build;

import java.util.Arrays;

/** A list of pages in a pool's file. The budget allows an int for each, so none is boxed. */
final class PageNumbers {
  private int[] numbers = {};
  private int size;

  int size() {
    return size;
  }

  int get(int index) {
    return numbers[index];
  }

  void add(int number) {
    if (size == numbers.length) {
      numbers = Arrays.copyOf(numbers, size + size / 2 + 8);
    }
    numbers[size++] = number;
  }

  int removeLast() {
    return numbers[--size];
  }
}
