package dev.studyhall.app.cli;

import dev.studyhall.app.Settings;
import dev.studyhall.app.Studyhall;
import dev.studyhall.formats.BuiltInBanks;
import java.io.PrintWriter;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "serve", description = "Run the bot.")
public final class ServeCommand implements Callable<Integer> {
    private final Settings settings;
    private final PrintWriter err;

    public ServeCommand(Settings settings, PrintWriter err) {
        this.settings = settings;
        this.err = err;
    }

    @Override
    public Integer call() throws InterruptedException {
        return Foreground.run(
                () -> new Studyhall(settings, BuiltInBanks.sources(), Clock.systemUTC(), new SecureRandom()), bot -> {
                    bot.warmUp();
                    err.println(bot.summary());
                });
    }
}
