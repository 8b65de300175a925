import { testRule } from "../../../../plan/testing/rule-tester.ts";
import { cluster, DATABASE, example, fork, KUBE_VIP, refusal, THREE } from "../../testing/plans.ts";
import { joinAddress } from "./join-address.ts";

const at = (api_endpoint: string) => ({ vars: { api_endpoint } });
const pick = (group: string, index = 0) =>
  at(`{{ hostvars[groups['${group}'][${index}]]['ansible_host'] }}`);

testRule(joinAddress, {
  valid: [
    ...["s1", "api.test", "192.0.2.9", "2001:db8::1"].map((place) => example(at(place))),
    example({ ...pick("server"), server: THREE }),
    example({ ...at("127.0.0.1"), agent: {} }),
    example({ server: THREE, vars: { ...DATABASE, api_endpoint: "s2" } }),
    example({ vars: { api_endpoint: "api.test", api_port: 443 } }),
    example({ vars: { api_port: 7443, extra_server_args: "--https-listen-port 7443" } }),
    example({ vars: { api_endpoint: "a1", api_port: 8443 } }),
    example(fork(KUBE_VIP)),
  ],
  invalid: [
    ...["https://s1:6443", "s1:6443", "https://s1/"].map((url) =>
      refusal("where a bare name or address belongs", at(url), { fixed: cluster() }),
    ),
    refusal("is empty", at("")),
    refusal("the group master, which has none", pick("master")),
    refusal("leads to a1, an agent", at("a1")),
    refusal("leads to a1, an agent", {
      ...at("192.0.2.5"),
      agent: { a1: { ansible_host: "192.0.2.5" } },
    }),
    refusal("s2 is to join the cluster", { ...at("s2"), server: THREE }),
    refusal("s2 is to join the cluster", { ...pick("server", 1), server: THREE }),
    refusal("a1 is to join", at("localhost")),
    refusal("a1 is to join", {
      ...at("{{ ansible_host }}"),
      server: { s1: { ansible_host: "192.0.2.1" } },
      agent: { a1: { ansible_host: "192.0.2.5" } },
    }),
    refusal("a1 is to join", at("{{ inventory_hostname }}")),
    refusal("at port 7443, but k3s listens on 6443", { vars: { api_port: 7443 } }),
    refusal("listens on 7443", { vars: { server_config_yaml: "https-listen-port: 7443\n" } }),
  ],
});
