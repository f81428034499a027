package dev.studyhall.platform.database.postgres;

import dev.studyhall.platform.OperatorException;
import java.util.Map;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;
import org.postgresql.ssl.DefaultJavaSSLFactory;

/** Turns the parameters of providers' URLs, which are written for libpq or Prisma, into the JDBC driver's. */
final class UrlParameters {
    private static final Map<String, PGProperty> ALIASES = Map.of(
            "application_name", PGProperty.APPLICATION_NAME,
            "channel_binding", PGProperty.CHANNEL_BINDING,
            "connect_timeout", PGProperty.CONNECT_TIMEOUT,
            "gssencmode", PGProperty.GSS_ENC_MODE,
            "schema", PGProperty.CURRENT_SCHEMA,
            "sslnegotiation", PGProperty.SSL_NEGOTIATION);

    private UrlParameters() {}

    /** Returns false, and sets nothing, if the name is unknown. */
    static boolean set(PGSimpleDataSource source, String name, String value) {
        switch (name) {
            // These only hint at a pooler. PoolerCheck finds out whether it is of a kind that works.
            case "pgbouncer", "supa" -> {}
            case "connection_limit" ->
                throw new OperatorException(
                        "Remove connection_limit from DATABASE_URL, and set DATABASE_POOL_SIZE instead.");
            case "target_session_attrs" -> source.setTargetServerType(serverType(value));
            case "sslrootcert" -> setRootCertificate(source, value);
            default -> {
                PGProperty property = ALIASES.getOrDefault(name, PGProperty.forName(name));
                if (property == null) {
                    return false;
                }
                source.setProperty(property, value);
            }
        }
        return true;
    }

    private static String serverType(String attributes) {
        return switch (attributes) {
            case "any" -> "any";
            case "read-write", "primary" -> "primary";
            default ->
                throw new OperatorException(
                        "Studyhall writes to its database. In DATABASE_URL, set target_session_attrs to read-write.");
        };
    }

    private static void setRootCertificate(PGSimpleDataSource source, String certificate) {
        if (!certificate.equals("system")) {
            source.setSslRootCert(certificate);
            return;
        }
        source.setSslfactory(DefaultJavaSSLFactory.class.getName());
        // As in libpq: anyone can get a public certificate, so it proves nothing without the host's name.
        if (source.getSslMode() == null) {
            source.setSslMode("verify-full");
        }
    }
}
