package dev.studyhall.app.cli;

import dev.studyhall.app.Closeables;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Keeps something running until Ctrl-C or SIGTERM, then closes it, even if the signal came while it was starting. */
final class Foreground {
    private Foreground() {}

    static <T extends AutoCloseable> int run(Supplier<T> start, Consumer<T> announce) throws InterruptedException {
        Closeables running = new Closeables();
        CompletableFuture<Boolean> started = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            started.join();
            running.close();
        }));
        try {
            announce.accept(running.add(start.get()));
        } finally {
            started.complete(true);
        }
        Thread.currentThread().join();
        return 0;
    }
}
