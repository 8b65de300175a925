import { expect, it } from "vitest";
import { workspace } from "../testing/run-cli.ts";

const files = {
  hosts: "[nodes]\na ansible_become_pass=hunter2\n[nodes:vars]\nrack=1\n",
  "group_vars/all.yml": "# Site\nrack: 2\n",
};

it("shows the winning definition, then those that it overrides", () => {
  expect(workspace(files).slipway("explain", "hosts", "a", "rack").stdout).toBe(
    "rack\n  = 2  group_vars/all.yml:2 (group all)\n  overrides 1  hosts:4 (group nodes)\n",
  );
});

it("masks secrets until asked", () => {
  const { slipway } = workspace(files);
  expect(slipway("explain", "hosts", "a").stdout).not.toContain("hunter2");
  expect(slipway("explain", "hosts", "a", "--reveal").stdout).toContain("hunter2");
});

it("masks a value that a password is filled from", () => {
  const { slipway } = workspace({ hosts: 'a ansible_password="{{ login }}" login=hunter2\n' });
  expect(slipway("explain", "hosts", "a", "login").stdout).toContain('= "********"');
});

it("masks it too where the password is an alias inside a mapping", () => {
  const { slipway } = workspace({
    "hosts.yml":
      'all:\n  hosts:\n    a:\n      login: hunter2\n      shared: &ref "{{ login }}"\n      db: { password: *ref }\n',
  });
  expect(slipway("explain", "hosts.yml", "a", "login").stdout).toContain('= "********"');
});
