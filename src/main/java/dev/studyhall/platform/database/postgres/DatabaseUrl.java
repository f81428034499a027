package dev.studyhall.platform.database.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.studyhall.platform.OperatorException;
import java.net.URLDecoder;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads {@code DATABASE_URL}. {@link java.net.URI} rejects the raw passwords that people paste, and
 * both it and the driver quote a URL they cannot read, password included.
 */
final class DatabaseUrl {
    private static final String DEFAULT_PORT = "5432";
    private static final String HOST = "(\\[[\\p{XDigit}:.]+]|[\\w.-]+|%2[Ff][\\w.%-]*)(?::(\\d{1,5}))?";

    // The last @ ends the password, unless it is in a parameter that is likely to hold one.
    private static final String PARAMETER = "(?:(?:user|password|sslpassword)=[^&]*|\\w+=[^&@]*)";
    private static final Pattern URL = Pattern.compile("(?<jdbc>jdbc:)?postgres(?:ql)?://"
            + "(?:(?<user>[^:/?]*)(?::(?<password>.*?))?@)??"
            + "(?<hosts>(?:" + HOST + "(?:," + HOST + ")*)?)"
            + "(?:/(?<database>[^/?@]*))?"
            + "(?:\\?(?<query>" + PARAMETER + "(?:&" + PARAMETER + ")*)?&?)?");

    private final ExternalDataSource source = new ExternalDataSource();

    // As in libpq, a parameter replaces what stands before the ?.
    private List<String> hosts;
    private List<String> ports;
    private String database;

    private DatabaseUrl(Matcher url) {
        var addresses =
                Pattern.compile(HOST).matcher(url.group("hosts")).results().toList();
        hosts = addresses.stream().map(address -> decode(address.group(1))).toList();
        ports = addresses.stream()
                .map(address -> requireNonNullElse(address.group(2), DEFAULT_PORT))
                .toList();
        database = decode(requireNonNullElse(url.group("database"), ""));
        source.setApplicationName("studyhall");
        source.setTcpKeepAlive(true);
        if (url.group("user") != null) {
            source.setUser(decode(url.group("user")));
        }
        if (url.group("password") != null) {
            source.setPassword(decode(url.group("password")));
        }
    }

    static ExternalDataSource parse(String text) {
        Matcher url = URL.matcher(text.strip().replaceFirst("^jdbc:postgresql:(?!/)", "$0//localhost/"));
        if (!url.matches()) {
            throw malformed("is not a PostgreSQL URL");
        }
        var parsed = new DatabaseUrl(url);
        if (url.group("query") != null) {
            parsed.readParameters(url.group("query"), url.group("jdbc") != null);
        }
        return parsed.dataSource();
    }

    private void readParameters(String query, boolean plusIsSpace) {
        List<String> parameters = List.of(query.split("&", -1));
        for (int i = 0; i < parameters.size(); i++) {
            String[] pair = parameters.get(i).split("=", 2);
            String value = decode(plusIsSpace ? pair[1].replace('+', ' ') : pair[1]);
            switch (pair[0]) {
                case "host" -> hosts = List.of(value.split(",", -1));
                case "port" -> ports = List.of(value.split(",", -1));
                case "dbname" -> database = value;
                default -> {
                    if (!UrlParameters.set(source, pair[0], value)) {
                        // Named by position, because the name may be the tail of a password with an & in it.
                        throw malformed("has a parameter that the PostgreSQL driver does not know (number " + (i + 1)
                                + " after the ?). Correct or remove it");
                    }
                }
            }
        }
    }

    private ExternalDataSource dataSource() {
        if (hosts.isEmpty()) {
            throw malformed("names no host");
        }
        String user = requireNonNullElse(source.getUser(), System.getProperty("user.name"));
        source.setUser(user);
        source.setDatabaseName(database.isEmpty() ? user : database);
        source.setPortNumbers(portOfEachHost());
        if (hosts.size() == 1 && hosts.get(0).startsWith("/")) {
            source.useSocketIn(hosts.get(0));
        } else {
            source.setServerNames(hosts.stream().map(DatabaseUrl::serverName).toArray(String[]::new));
        }
        return source;
    }

    private int[] portOfEachHost() {
        if (ports.size() == hosts.size()) {
            return ports.stream().mapToInt(DatabaseUrl::port).toArray();
        }
        if (ports.size() > 1) {
            throw malformed("needs one port, or one for each host");
        }
        int[] same = new int[hosts.size()];
        Arrays.fill(same, port(ports.isEmpty() ? DEFAULT_PORT : ports.get(0)));
        return same;
    }

    private static int port(String text) {
        int port = text.matches("\\d{1,5}") ? Integer.parseInt(text) : 0;
        if (port < 1 || port > 65_535) {
            throw malformed("has a port outside 1 to 65535");
        }
        return port;
    }

    private static String serverName(String host) {
        if (host.matches("[\\w.-]+|\\[[\\p{XDigit}:.]+]")) {
            return host;
        }
        if (host.matches("([\\p{XDigit}.]*:){2,}[\\p{XDigit}.]*")) {
            return "[" + host + "]";
        }
        throw malformed("has a host that is not a name, an address or one socket's folder");
    }

    private static String decode(String text) {
        try {
            String decoded = URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
            boolean wasUtf8 = decoded.indexOf('\uFFFD') < 0;
            return wasUtf8 ? decoded : text;
        } catch (IllegalArgumentException rawPercentSign) {
            return text;
        }
    }

    private static OperatorException malformed(String problem) {
        return new OperatorException("DATABASE_URL " + problem + ". Write it like"
                + " postgres://user:password@db.example.com:5432/studyhall?sslmode=require,"
                + " or unset it to use the embedded database.");
    }
}
