package dev.studyhall.core.answer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.platform.database.postgres.TestDatabase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;

class VerdictTest {
    private static final List<String> OPTIONS = List.of("a", "b", "c", "d", "o10");

    private static List<String> subset(int bits) {
        return IntStream.range(0, OPTIONS.size())
                .filter(bit -> (bits >> bit & 1) == 1)
                .mapToObj(OPTIONS::get)
                .toList();
    }

    @Test
    void theJavaRuleAndTheSqlFunctionAgreeOnEveryAnswerToEveryKey() {
        Random random = new Random(14);
        int right = 0;
        try (Handle sql = Jdbi.create(TestDatabase.dataSourceOf(TestDatabase.migratedUrl()))
                .open()) {
            for (int keyBits = 1; keyBits < 32; keyBits++) {
                for (int pickedBits = 0; pickedBits < 32; pickedBits++) {
                    List<String> key = subset(keyBits);
                    List<String> picked = new ArrayList<>(subset(pickedBits));
                    Collections.shuffle(picked, random);
                    boolean inSql = sql.select(
                                    "select is_right(?, ?)", picked.toArray(String[]::new), key.toArray(String[]::new))
                            .mapTo(Boolean.class)
                            .one();

                    assertThat(Verdict.isRight(Set.copyOf(picked), Set.copyOf(key)))
                            .as("%s for %s", picked, key)
                            .isEqualTo(inSql)
                            .isEqualTo(pickedBits == keyBits);
                    right += inSql ? 1 : 0;
                }
            }
        }
        assertThat(right).isEqualTo(31);
    }
}
