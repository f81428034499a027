package dev.studyhall.features.privacy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Campus;
import dev.studyhall.scenario.TestBanks;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ErasureOrderTest {
    @RegisterExtension
    final Campus campus = new Campus();

    @Test
    void aMessageThatIsAddedWhileTheErasureWaitsIsErasedToo() {
        campus.open(TestBanks.of(3, 1));
        Campus.School school = campus.school("acme");
        school.type(school.member, "/quiz remind 18:00");
        Surface confirmation = school.type(school.member, "/quiz forget me");

        CompletableFuture<Surface> erasure = campus.sql(handle -> handle.inTransaction(reminding -> {
            reminding.execute("select from reminders for update");
            var tap = CompletableFuture.supplyAsync(() -> school.tap(school.member, confirmation, "Erase my data"));
            campus.slack.await(
                    Duration.ofSeconds(10),
                    () -> reminding
                            .select(
                                    "select count(*) > 0 from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))")
                            .mapTo(Boolean.class)
                            .one());
            reminding.execute("""
                    insert into deliveries (id, workspace_id, user_id, kind, subject, expires_at)
                    select gen_random_uuid(), workspace_id, user_id, 'Reminder', '{}', next_at from reminders""");
            return tap;
        }));

        assertThat(erasure.join().text()).contains("Your data is erased");
        campus.settle();
        assertThat(campus.rowsWith(school.member.id())).isEmpty();
    }
}
