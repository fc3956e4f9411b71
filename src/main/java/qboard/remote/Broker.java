package qboard.remote;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javax.net.SocketFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.eclipse.paho.mqttv5.client.IMqttToken;
import org.eclipse.paho.mqttv5.client.MqttCallback;
import org.eclipse.paho.mqttv5.client.MqttClient;
import org.eclipse.paho.mqttv5.client.MqttConnectionOptions;
import org.eclipse.paho.mqttv5.client.MqttDisconnectResponse;
import org.eclipse.paho.mqttv5.client.MqttToken;
import org.eclipse.paho.mqttv5.client.persist.MemoryPersistence;
import org.eclipse.paho.mqttv5.common.MqttException;
import org.eclipse.paho.mqttv5.common.MqttMessage;
import org.eclipse.paho.mqttv5.common.packet.MqttProperties;
import org.eclipse.paho.mqttv5.common.packet.MqttReturnCode;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.config.BrokerSettings;
import qboard.text.InputException;
import qboard.text.Message;
import qboard.text.TextReader;
import qboard.threads.Threads;
import qboard.web.Token;

/** Keeps one message retained on an MQTT broker, and hears another topic, through any loss of the line. */
final class Broker implements AutoCloseable {
    /** The message is sent again this often, which mends whatever was lost or written over, and shows that we are there. */
    static final int REPEAT_SECONDS = 20;

    private static final Logger LOG = LoggerFactory.getLogger(Broker.class);
    private static final int RETRY_SECONDS = 2;
    private static final int PATIENCE_SECONDS = 10;
    private static final int MAX_PASSWORD = 1_000;

    /** It is called by other threads, and may hold them up. */
    interface Listener {
        /** What the broker had kept is not {@code live}. */
        void heard(byte[] message, boolean live);

        /** Why the broker is out of reach; empty once it is not. */
        void trouble(String why);
    }

    private final BrokerSettings settings;
    private final URI url;
    private final String ownTopic;
    private final String peersTopic;
    private final Listener listener;
    private final Semaphore wake = new Semaphore(0);
    private volatile byte @Nullable [] message;
    private volatile boolean closed;

    /** The settings must have a URL. */
    Broker(BrokerSettings settings, String ownTopic, String peersTopic, Listener listener) {
        this.settings = settings;
        this.url = settings.url().orElseThrow();
        this.ownTopic = ownTopic;
        this.peersTopic = peersTopic;
        this.listener = listener;
    }

    void start() {
        Threads.daemon("broker", this::keepConnected).start();
    }

    /** Never waits. */
    void keep(byte[] latest) {
        if (!Arrays.equals(message, latest)) {
            message = latest;
            wake.release();
        }
    }

    private void keepConnected() {
        try {
            while (!closed) {
                try {
                    converse();
                } catch (MqttException | IOException | GeneralSecurityException | RuntimeException e) {
                    LOG.debug("The broker is out of reach", e);
                    listener.trouble(Message.of("link.no-broker", url.getAuthority(), why(e))
                            .text());
                }
                TimeUnit.SECONDS.sleep(closed ? 0 : RETRY_SECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static String why(Throwable fault) {
        return fault.getCause() != null && !(fault instanceof InputException)
                ? why(fault.getCause())
                : Objects.requireNonNullElse(
                        fault.getMessage(), fault.getClass().getSimpleName());
    }

    /** Each connection has a client of its own, so that nothing is left over from the last. */
    private void converse() throws MqttException, IOException, GeneralSecurityException, InterruptedException {
        MqttConnectionOptions options = options();
        MqttClient client =
                new MqttClient(url.toString(), "qboard" + Token.fresh().substring(0, 16), new MemoryPersistence());
        try {
            client.setTimeToWait(TimeUnit.SECONDS.toMillis(PATIENCE_SECONDS));
            client.setCallback(new Callback());
            client.connect(options);
            requireGranted(client.subscribe(peersTopic, 1).getReasonCodes());
            listener.trouble("");
            // The last message still goes out after the close.
            for (boolean last = false; !last; ) {
                last = closed;
                wake.drainPermits();
                byte[] latest = message;
                if (latest != null) {
                    MqttToken sent = client.getTopic(ownTopic).publish(latest, 1, true);
                    sent.waitForCompletion(TimeUnit.SECONDS.toMillis(PATIENCE_SECONDS));
                    requireGranted(sent.getReasonCodes());
                }
                var unused = last || closed || wake.tryAcquire(REPEAT_SECONDS, TimeUnit.SECONDS);
                if (!client.isConnected()) {
                    throw new IOException("the connection was lost");
                }
            }
        } finally {
            if (client.isConnected()) {
                client.disconnectForcibly(0, 1_000);
            }
            client.close(true);
        }
    }

    private static void requireGranted(int @Nullable [] reasons) throws IOException {
        if (reasons != null
                && IntStream.of(reasons).anyMatch(reason -> reason >= MqttReturnCode.RETURN_CODE_UNSPECIFIED_ERROR)) {
            throw new IOException("it denies this login the topics under qboard/");
        }
    }

    private MqttConnectionOptions options() throws IOException, GeneralSecurityException {
        MqttConnectionOptions options = new MqttConnectionOptions();
        options.setConnectionTimeout(PATIENCE_SECONDS);
        options.setKeepAliveInterval(2 * REPEAT_SECONDS);
        // The broker then drops anything larger, which would fill our memory before we could refuse it.
        options.setMaximumPacketSize(2L * Envelopes.MAX_BYTES);
        settings.user().ifPresent(options::setUserName);
        if (settings.passwordFile().isPresent()) {
            try (TextReader text = TextReader.open(settings.passwordFile().get())) {
                options.setPassword(text.readAll(MAX_PASSWORD).strip().getBytes(StandardCharsets.UTF_8));
            }
        }
        if (settings.caFile().isPresent() && url.getScheme().equals("ssl")) {
            options.setSocketFactory(trusting(settings.caFile().get()));
        }
        return options;
    }

    private static SocketFactory trusting(Path caFile) throws IOException, GeneralSecurityException {
        KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
        trusted.load(null, null);
        try (InputStream pem = new FileInputStream(caFile.toFile())) {
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(pem)) {
                trusted.setCertificateEntry("ca" + trusted.size(), certificate);
            }
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(trusted);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        return tls.getSocketFactory();
    }

    @Override
    public void close() {
        closed = true;
        wake.release();
    }

    private final class Callback implements MqttCallback {
        @Override
        public void messageArrived(String topic, MqttMessage arrived) {
            if (!closed) {
                listener.heard(arrived.getPayload(), !arrived.isRetained());
            }
        }

        @Override
        public void disconnected(MqttDisconnectResponse response) {
            wake.release();
        }

        @Override
        public void mqttErrorOccurred(MqttException fault) {
            LOG.debug("The broker reports a fault", fault);
        }

        @Override
        public void deliveryComplete(IMqttToken token) {}

        @Override
        public void connectComplete(boolean again, String server) {}

        @Override
        public void authPacketArrived(int reason, MqttProperties properties) {}
    }
}
