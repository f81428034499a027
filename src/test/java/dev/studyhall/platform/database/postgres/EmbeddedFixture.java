package dev.studyhall.platform.database.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;

/** What the embedded server's tests share. The time limit only turns a hang into a failure. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class EmbeddedFixture {
    abstract Path data();

    ServerFolder folder() {
        return ServerFolder.in(data());
    }

    ServerProcesses processes() {
        return new ServerProcesses(folder());
    }

    long serverPid() {
        return processes().postmaster().orElseThrow().pid();
    }

    static void await(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(5);
        }
    }

    @AfterEach
    void noProcessIsLeft() throws InterruptedException {
        var left = processes().all();
        processes().killAll();
        assertThat(left).isEmpty();
    }
}
