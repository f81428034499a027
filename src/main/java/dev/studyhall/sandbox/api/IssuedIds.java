package dev.studyhall.sandbox.api;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Issues numbered ids for short-lived values. Only the newest are kept, so that a long run does not fill the memory. */
final class IssuedIds<T> {
    private final Map<String, T> kept = new HashMap<>();
    private final String prefix;
    private final int capacity;
    private long issued;

    IssuedIds(String prefix, int capacity) {
        this.prefix = prefix;
        this.capacity = capacity;
    }

    synchronized String issue(T value) {
        issued++;
        kept.put(prefix + issued, value);
        kept.remove(prefix + (issued - capacity));
        return prefix + issued;
    }

    synchronized Optional<T> find(String id) {
        return Optional.ofNullable(kept.get(id));
    }

    /** Also true of one that has been forgotten. */
    synchronized boolean wasIssued(String id) {
        String number = id.startsWith(prefix) ? id.substring(prefix.length()) : "";
        return number.matches("[1-9]\\d{0,17}") && Long.parseLong(number) <= issued;
    }
}
