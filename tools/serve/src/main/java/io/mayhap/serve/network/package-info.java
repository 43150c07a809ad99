/** Connections, the reading of their requests, and the limits that keep them apart. */
package io.mayhap.serve.network;
