package dev.studyhall.benchmark;

import dev.studyhall.benchmark.row.BanksRow;
import dev.studyhall.benchmark.row.BurstRow;
import dev.studyhall.benchmark.row.CohortRow;
import dev.studyhall.benchmark.row.HistoryRow;
import dev.studyhall.benchmark.row.HomeRow;
import dev.studyhall.benchmark.row.ImportRow;
import dev.studyhall.benchmark.row.LiveRow;
import dev.studyhall.benchmark.row.MemoryRow;
import dev.studyhall.benchmark.row.PostingRow;
import dev.studyhall.benchmark.row.PreviewsRow;
import dev.studyhall.benchmark.row.QueriesRow;
import dev.studyhall.benchmark.row.RefusalsRow;
import dev.studyhall.benchmark.row.RekeyRow;
import dev.studyhall.benchmark.row.StartRow;
import dev.studyhall.benchmark.row.SustainedRow;
import dev.studyhall.benchmark.row.TodayRow;
import dev.studyhall.benchmark.row.WeeklyRow;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the rows that its arguments name, or all. The word {@code smoke} shortens them. */
public final class Benchmark {
    public interface Row {
        void run(BenchmarkReport report) throws Exception;
    }

    private Benchmark() {}

    public static void main(String[] arguments) {
        Map<String, Row> rows = new LinkedHashMap<>();
        rows.put("burst", new BurstRow());
        rows.put("sustained", new SustainedRow());
        rows.put("posting", new PostingRow());
        rows.put("queries", new QueriesRow());
        rows.put("memory", new MemoryRow());
        rows.put("import", new ImportRow());
        rows.put("refusals", new RefusalsRow());
        rows.put("home", new HomeRow());
        rows.put("today", new TodayRow());
        rows.put("history", new HistoryRow());
        rows.put("weekly", new WeeklyRow());
        rows.put("banks", new BanksRow());
        rows.put("previews", new PreviewsRow());
        rows.put("rekey", new RekeyRow());
        rows.put("live", new LiveRow());
        rows.put("cohort", new CohortRow());
        rows.put("start", new StartRow());

        List<String> named = new ArrayList<>(List.of(String.join(",", arguments).split(",", -1)));
        named.removeIf(String::isEmpty);
        BenchmarkReport report = new BenchmarkReport(named.remove("smoke"));
        if (!rows.keySet().containsAll(named)) {
            System.err.println("Name any of " + String.join(", ", rows.keySet()) + ", and smoke for a short run.");
            System.exit(2);
        }
        // Ctrl-C must not leave a bot running.
        Runtime.getRuntime()
                .addShutdownHook(
                        new Thread(() -> ProcessHandle.current().children().forEach(ProcessHandle::destroy)));

        boolean allRan = true;
        for (String name : named.isEmpty() ? rows.keySet() : named) {
            report.heading(name);
            try {
                rows.get(name).run(report);
            } catch (Exception | AssertionError failure) {
                report.broken(failure);
                allRan = false;
            }
        }
        report.summary();
        System.exit(allRan ? 0 : 1);
    }
}
