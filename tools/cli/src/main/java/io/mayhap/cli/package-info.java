/** The commands, and how they speak to a terminal. */
package io.mayhap.cli;
