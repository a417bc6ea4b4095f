/** What the dialogs for a link with a secret in its fragment have in common. */

import type { ComponentChildren } from "preact";
import { t } from "../locales";
import { useAction } from "../shell/actions";
import { Form } from "../shell/fields";
import { navigate } from "../shell/router";

export const dropSecret = () => navigate(location.pathname, { replace: true });

export function Agreement(props: { label: string; action(): Promise<unknown>; children?: ComponentChildren }) {
  const { run, complaint } = useAction();
  return (
    <Form onSubmit={() => run(props.action)}>
      {props.children}
      {complaint}
      <div class="row end">
        <button type="button" class="button" onClick={dropSecret}>
          {t("cancel")}
        </button>
        <button type="submit" class="button primary" data-action="agree">
          {props.label}
        </button>
      </div>
    </Form>
  );
}
