package dev.studyhall.sandbox.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IssuedIdsTest {
    @Test
    void theOldestAreForgottenButStillRecognised() {
        IssuedIds<String> tickets = new IssuedIds<>("t.", 2);
        List<String> ids = Stream.of("a", "b", "c").map(tickets::issue).toList();

        assertThat(ids.stream().map(id -> tickets.find(id).orElse("gone"))).containsExactly("gone", "b", "c");
        assertThat(ids).allMatch(tickets::wasIssued);
        assertThat(List.of("t.4", "t.0", "u.1", "t.x", "")).noneMatch(tickets::wasIssued);
    }
}
