import type { ComponentChildren, VNode } from "preact";

export function Logo(): VNode {
  return (
    <svg xmlns="http://www.w3.org/2000/svg" class="logo" viewBox="0 0 24 24" aria-hidden="true">
      <rect x="1" y="1" width="10" height="10" rx="2.5" fill="#e8618c" />
      <rect x="13" y="1" width="10" height="10" rx="2.5" fill="#8b8fa8" />
      <rect x="1" y="13" width="10" height="10" rx="2.5" fill="#f2b84b" />
      <rect x="13" y="13" width="10" height="10" rx="2.5" fill="#27a672" />
      <path d="m15.3 18.2 1.9 1.9 3.5-4" fill="none" stroke="#fff" stroke-width="1.7" stroke-linecap="round" />
    </svg>
  );
}

export function Masthead({ home, children }: { home: string; children?: ComponentChildren }): VNode {
  return (
    <header class="masthead">
      <div class="column">
        <a class="brand" href={home}>
          <Logo />
          ruleproof
        </a>
        {children}
      </div>
    </header>
  );
}
