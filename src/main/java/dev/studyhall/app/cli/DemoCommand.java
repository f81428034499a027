package dev.studyhall.app.cli;

import dev.studyhall.app.Settings;
import dev.studyhall.app.demo.Demo;
import dev.studyhall.platform.OperatorException;
import java.io.PrintWriter;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
        name = "demo",
        description =
                "Try the bot in a browser, with sample data. Needs no Slack. Set PORT to use another port than 3000.")
public final class DemoCommand implements Callable<Integer> {
    private final Settings settings;
    private final PrintWriter out;
    private final PrintWriter err;
    private volatile boolean stopping;

    public DemoCommand(Settings settings, PrintWriter out, PrintWriter err) {
        this.settings = settings;
        this.out = out;
        this.err = err;
    }

    @Override
    public Integer call() throws InterruptedException {
        int port = settings.port();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stopping = true));
        return Foreground.run(() -> start(port), demo -> {
            out.println("Open " + demo.address() + " in your browser.");
            err.println("Ctrl-C stops the demo and deletes its data.");
        });
    }

    private Demo start(int port) {
        err.println("Starting the demo, with two weeks of sample history...");
        try {
            return new Demo(port, LocalDate.now(ZoneId.systemDefault()), this::giveUpIfStopping);
        } catch (RuntimeException failure) {
            // A terminal's Ctrl-C also kills initdb, whose failure would otherwise be blamed on the disk.
            giveUpIfStopping();
            throw failure;
        }
    }

    private void giveUpIfStopping() {
        if (stopping) {
            throw new OperatorException("Stopped before the demo was ready.");
        }
    }
}
