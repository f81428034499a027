package dev.studyhall.platform.database.postgres;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.studyhall.platform.OperatorException;
import java.io.IOException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a folder's server running: as its owner, or by taking over when the owner exits. */
final class ServerSupervisor implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(ServerSupervisor.class);

    private final ServerFolder folder;
    private final EmbeddedServer server;
    private final OwnerLock lock;
    private final ScheduledExecutorService watch = Executors.newSingleThreadScheduledExecutor(task -> {
        var thread = new Thread(task, "postgres-supervisor");
        thread.setDaemon(true);
        return thread;
    });
    private boolean failing;

    ServerSupervisor(ServerFolder folder, PostgresArchive bundle) {
        this.folder = folder;
        this.server = new EmbeddedServer(folder, bundle);
        this.lock = new OwnerLock(folder.lockFile());
    }

    void watch() {
        ScheduledFuture<?> unused = watch.scheduleWithFixedDelay(this::check, 1, 1, SECONDS);
    }

    /** Does nothing while another owner lives, even if its server is down: restarting is that owner's job. */
    synchronized void ensureRunning() throws InterruptedException {
        if (watch.isShutdown()) {
            throw new OperatorException("The embedded database is closed.");
        }
        try {
            if (!lock.isHeld()) {
                if (lock.tryAcquire()) {
                    server.start();
                }
            } else if (!server.isRunning()) {
                if (!failing) {
                    log.warn("The embedded PostgreSQL has stopped; restarting it. Its log is {}", folder.log());
                }
                server.start();
            }
        } catch (IOException e) {
            throw ServerFolder.unusable(folder.root(), e);
        }
    }

    private synchronized void check() {
        try {
            ensureRunning();
            failing = false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException e) {
            if (!failing && !watch.isShutdown()) {
                log.error("Still trying to start the database. {}", e.getMessage());
            }
            failing = true;
        }
    }

    @Override
    public synchronized void close() {
        watch.shutdown();
        if (!lock.isHeld()) {
            return;
        }
        // An interrupt is often the very reason for closing, and must not leave the server behind.
        boolean interrupted = Thread.interrupted();
        try {
            try {
                server.stop();
            } finally {
                lock.release();
            }
        } catch (InterruptedException e) {
            interrupted = true;
        } catch (IOException e) {
            throw ServerFolder.unusable(folder.root(), e);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
