package dev.studyhall.features.disputes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.features.disputes.WrongKey.Response;
import dev.studyhall.features.disputes.WrongKey.Suspicion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrongKeyTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a landslide of the stronger members   | A  | 2 A 4/10, 6 B 8/10, 2 C 5/10               | B
            nine answers are too few              | A  | 1 A 4/10, 8 B 8/10                         |
            a blank is no answer                  | A  | 1 A 4/10, 8 B 8/10, 5 - 5/10               |
            exactly half the votes                | A  | 1 A 4/10, 5 B 8/10, 4 C 5/10               | B
            under half the votes                  | A  | 1 A 4/10, 5 B 8/10, 5 C 5/10               |
            under three times the key's votes     | A  | 3 A 4/10, 8 B 8/10                         |
            a trap that the strongest avoid       | A  | 2 A 9/10, 8 B 5/10                         |
            a unanimous group                     | A  | 5 B 4/10, 5 B 8/10                         | B
            a unanimous group with no history     | A  | 10 B 0/0                                   | B
            a split group with no history         | A  | 2 A 0/0, 8 B 0/0                           |
            scores that are all alike             | A  | 3 A 1/10, 30 B 3/30                        |
            newcomers vote but are not weak       | A  | 1 A 4/10, 2 B 8/10, 7 B 0/0                | B
            everyone agrees with the key          | A  | 15 A 4/10, 15 A 8/10                       |
            a strong plurality of 30              | A  | 10 A 5/10, 11 B 8/10, 9 C 5/10             | B
            a strong plurality of 29              | A  | 10 A 5/10, 11 B 8/10, 8 C 5/10             |
            a tie with the key                    | A  | 11 A 5/10, 11 B 8/10, 8 C 5/10             |
            a plurality below the average         | A  | 10 A 3/10, 11 B 5/10, 9 C 9/10             |
            the most popular answer is a trap     | A  | 5 A 5/10, 10 B 9/10, 15 C 3/10, 1 D 5/10   | B
            the more popular of two rivals        | A  | 7 A 1/10, 11 B 9/10, 12 C 8/10             | C
            a dead heat                           | A  | 5 C 5/10, 5 B 5/10                         | B
            an answer is the whole set            | AB | 2 AB 4/10, 8 AC 8/10                       | AC
            sets that share an option do not pool | AB | 1 AB 4/10, 4 AC 8/10, 4 BC 8/10, 1 CD 8/10 |
            """)
    void suspectsAKeyOnlyByTheTwoRules(String situation, String key, String group, String rival) {
        assertThat(WrongKey.suspect(options(key), responses(group)).map(Suspicion::rival))
                .isEqualTo(Optional.ofNullable(rival).map(WrongKeyTest::options));
    }

    @Test
    void givesTheVotesBehindASuspicion() {
        assertThat(WrongKey.suspect(Set.of("A"), responses("2 A 4/10, 7 B 8/10, 3 C 5/10, 1 - 5/10")))
                .contains(new Suspicion(Set.of("B"), 7, 2, 12));
    }

    /** "6 B 8/10" is six members who picked B and have 8 of 10 right elsewhere. */
    private static List<Response> responses(String group) {
        List<Response> responses = new ArrayList<>();
        for (String alike : group.split(", ", -1)) {
            String[] parts = alike.split("[ /]", -1);
            var response = new Response(options(parts[1]), Integer.parseInt(parts[2]), Integer.parseInt(parts[3]));
            responses.addAll(Collections.nCopies(Integer.parseInt(parts[0]), response));
        }
        return responses;
    }

    private static Set<String> options(String letters) {
        return letters.equals("-") ? Set.of() : Set.of(letters.split(""));
    }
}
