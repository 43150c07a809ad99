/** The served files by name, and how a client's bytes become their keys. */
package io.mayhap.serve.filters;
