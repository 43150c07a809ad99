/** What each command means, and its reply in RESP2 and RESP3. */
package io.mayhap.serve.commands;
