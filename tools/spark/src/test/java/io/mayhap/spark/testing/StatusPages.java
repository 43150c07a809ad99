package io.mayhap.spark.testing;

import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.spark.deploy.LocalSparkCluster$;
import org.apache.spark.ui.WebUI;
import scala.collection.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** A local cluster's master and workers serve web pages whatever {@code spark.ui.enabled} says. */
final class StatusPages {
  private StatusPages() {}

  static void stop() {
    try {
      for (String role : List.of("masterRpcEnvs", "workerRpcEnvs")) {
        for (Object rpc :
            CollectionConverters.asJava(
                (Seq<?>) read(LocalSparkCluster$.MODULE$.get().get(), role))) {
          Map<?, ?> endpoints = (Map<?, ?>) read(read(rpc, "dispatcher"), "endpointRefs");
          for (Object endpoint : endpoints.keySet()) {
            stopPagesOf(endpoint);
          }
        }
      }
    } catch (IllegalAccessException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  private static void stopPagesOf(Object endpoint) throws IllegalAccessException {
    for (Field field : endpoint.getClass().getDeclaredFields()) {
      if (WebUI.class.isAssignableFrom(field.getType())) {
        ((WebUI) FieldUtils.readField(field, endpoint, true)).stop();
      }
    }
  }

  private static Object read(Object owner, String field) throws IllegalAccessException {
    return FieldUtils.readField(owner, field, true);
  }
}
