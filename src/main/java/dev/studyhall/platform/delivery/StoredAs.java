package dev.studyhall.platform.delivery;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** The name under which a kind of message is stored. It must never change. */
@Retention(RetentionPolicy.RUNTIME)
public @interface StoredAs {
    String value();
}
