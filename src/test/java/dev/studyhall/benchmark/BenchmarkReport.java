package dev.studyhall.benchmark;

import java.util.Locale;

/** Prints each figure beside its target. */
public final class BenchmarkReport {
    private final boolean smoke;
    private int met;
    private int missed;

    BenchmarkReport(boolean smoke) {
        this.smoke = smoke;
        System.out.printf(
                "%d cores, %s %s, Java %s%n",
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.version());
    }

    public int size(int full, int shortened) {
        return smoke ? shortened : full;
    }

    void heading(String row) {
        System.out.println("\n" + row);
    }

    public void under(String what, double figure, int limit, String unit) {
        judge(what, shown(figure, unit), "under " + shown(limit, unit), figure < limit);
    }

    public void atMost(String what, double figure, double limit, String unit) {
        judge(what, shown(figure, unit), "at most " + shown(limit, unit), figure <= limit);
    }

    public void atLeast(String what, double figure, double limit, String unit) {
        judge(what, shown(figure, unit), "at least " + shown(limit, unit), figure >= limit);
    }

    public void exactly(String what, long count, long expected) {
        judge(what, shown((double) count, ""), shown((double) expected, ""), count == expected);
    }

    public void note(String what, double figure, String unit) {
        System.out.printf("  %-62s %12s%n", what, shown(figure, unit));
    }

    void broken(Throwable failure) {
        judge("the row ran to its end", "no", "yes", false);
        failure.printStackTrace(System.out);
    }

    void summary() {
        System.out.printf(
                "%n%d met, %d missed%s%n",
                met,
                missed,
                smoke ? ". A smoke run is smaller than the targets' work, so its verdicts prove nothing." : "");
    }

    private void judge(String what, String figure, String target, boolean isMet) {
        System.out.printf("  %-62s %12s   %-18s %s%n", what, figure, target, isMet ? "met" : "MISSED");
        if (isMet) {
            met++;
        } else {
            missed++;
        }
    }

    private static String shown(double figure, String unit) {
        if (Double.isInfinite(figure)) {
            return "never";
        }
        boolean whole = figure >= 100 || figure == Math.rint(figure);
        return String.format(Locale.ENGLISH, whole ? "%,.0f %s" : "%.2f %s", figure, unit)
                .strip();
    }
}
