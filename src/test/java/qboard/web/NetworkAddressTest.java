package qboard.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworkAddressTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            eth0=192.168.1.5 wlan0=10.42.0.1,                           10.42.0.1
            docker0=172.17.0.1 tailscale0=100.64.0.1 enp3s0=10.0.0.7,   10.0.0.7
            wlan0=169.254.3.4 eth0=192.168.1.5,                         192.168.1.5
            eth0=192.168.1.5 eth1=192.168.2.5,                          192.168.1.5
            usb0=169.254.3.4,                                           169.254.3.4
            """)
    void prefersWhatAPhoneCanReach(String devices, String best) throws UnknownHostException {
        List<NetworkAddress> addresses = new ArrayList<>();
        for (String device : devices.split(" ", -1)) {
            String[] parts = device.split("=", 2);
            addresses.add(new NetworkAddress(InetAddress.getByName(parts[1]), parts[0]));
        }

        assertThat(NetworkAddress.best(addresses)).contains(InetAddress.getByName(best));
    }
}
