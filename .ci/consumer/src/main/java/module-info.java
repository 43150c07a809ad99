module example {
  requires io.mayhap;
}
