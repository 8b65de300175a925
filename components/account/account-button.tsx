"use client";

import { type ReactNode, Suspense, useEffect, useState } from "react";
import { queryClient } from "@/components/team/api.ts";
import { Avatar } from "@/components/team/avatar.tsx";
import { Button, buttonClass } from "@/components/ui/button.tsx";
import { lazyPart } from "@/components/ui/lazy-part.ts";
import { useSession, watchSession } from "./session.ts";

const AccountMenu = lazyPart(() => import("./account-menu.tsx"), "AccountMenu");
const SignOutDialog = lazyPart(() => import("./account-menu.tsx"), "SignOutDialog");

export function AccountButton(): ReactNode {
  const { data } = useSession();
  const [open, setOpen] = useState<Element | "sign-out" | null>(null);
  useEffect(() => watchSession(() => void queryClient.resetQueries()), []);
  if (!data) return null;
  const { account } = data;
  if (!account) {
    return (
      <a href="/sign-in" className={buttonClass()}>
        Sign in
      </a>
    );
  }
  return (
    <>
      <Button
        variant="ghost"
        aria-haspopup
        aria-label={`Account: ${account.name}`}
        className="px-1!"
        onClick={({ currentTarget }) => setOpen(currentTarget)}
      >
        <Avatar person={account} />
      </Button>
      <Suspense>
        {open === "sign-out" ? (
          <SignOutDialog account={account} onClose={() => setOpen(null)} />
        ) : (
          open && (
            <AccountMenu
              account={account}
              anchor={open}
              onAsk={() => setOpen("sign-out")}
              onClose={() => setOpen((now) => (now === "sign-out" ? now : null))}
            />
          )
        )}
      </Suspense>
    </>
  );
}
